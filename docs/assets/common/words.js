// Puts lists, numbers and what a reader has typed, into a sentence.

/** @type {(typed: string) => string} */
export const quoted = (typed) => `“${typed.length > 40 ? `${typed.slice(0, 39)}…` : typed}”`;

/** Not by Intl.ListFormat, whose first use holds up a page's load.
 * @type {(items: unknown[], last: string) => string} */
const joined = (items, last) =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join();

/** @type {(items: unknown[]) => string} */
export const either = (items) => joined(items, "or");

/** @type {(items: string[]) => string} */
export const listed = (items) => joined(items, "and");

/** With a true minus sign. @type {(number: number) => string} */
export const figure = (number) => String(number).replace("-", "−");

/** @type {(number: number) => string} */
export const signed = (number) => `${number > 0 ? "+" : ""}${figure(number)}`;
