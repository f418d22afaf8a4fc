// What a reader has typed, and where it stands in a text: word by word, and as a whole phrase.

import { wordsIn } from "./words.js";

/** @import { Word, Wording } from "./words.js" */

/** How well a word answers: it only begins so, it is another form, or it is the word typed. */
const BEGUN = 1, OTHER_FORM = 2;
export const AS_TYPED = 3;
// Words that a space parts here may be one word there, as "tric trac" is.
const MOST_JOINED = 3;
const SHORTEST_SINGULAR = 3;

/** A word typed, with the keys of its other forms. It is `open` if it is still being typed.
 * @typedef {Word & {forms: string[], open: boolean}} Sought */
/** @typedef {{typed: string, places: number, sought: Sought[]}} Query */
/** @typedef {{start: number, end: number}} Span */
/** @typedef {Span & {word: Word, sought: Sought, fit: number}} Match */
/** It is `whole` if the text has no other word. @typedef {Span & {fit: number, whole: boolean}} Phrase */

/** @type {(typed: string, spellings?: Map<string, string[]>) => Query} */
export function queryOf(typed, spellings = new Map()) {
  const words = wordsIn(typed);
  const single = words.filter(({ first, next }) => next - first === 1);
  const joined = single.flatMap((word, place) =>
    single.slice(place + 1, place + MOST_JOINED).map(({ next, end }) => {
      const key = single.slice(place, next).map((each) => each.key).join("");
      return { ...word, key, next, end };
    })
  );
  const sought = [
    ...words.map((word) => {
      const forms = [word.key, ...spellings.get(word.key) ?? []].flatMap(withOrWithoutS);
      return { ...word, forms, open: word.end === typed.length };
    }),
    ...joined.map((word) => ({ ...word, forms: [], open: false })),
  ];
  return { typed, places: single.length, sought };
}

/** @param {string} key */
function withOrWithoutS(key) {
  const singular = key.replace(/(?<!s)s$/, "");
  return singular.length < SHORTEST_SINGULAR ? [key] : [singular, `${singular}s`];
}

/** @type {(word: Word, sought: Sought) => number} */
export function fitOf({ key }, sought) {
  if (key === sought.key) return AS_TYPED;
  if (sought.forms.includes(key)) return OTHER_FORM;
  return sought.open && key.startsWith(sought.key) ? BEGUN : 0;
}

/** Each in the order of the text. A phrase fits only as well as its worst word.
 * @type {(query: Query, wording: Wording) => {matches: Match[], phrases: Phrase[]}} */
export function find(query, { spellings }) {
  const matches = /** @type {Match[]} */ ([]), phrases = /** @type {Phrase[]} */ ([]);
  for (const words of spellings) {
    /** The phrases begun, by the places in the text and in the query that they have reached.
     * @type {Map<string, {from: Word, fit: number}>} */
    const begun = new Map();
    for (const word of words) {
      for (const sought of query.sought) {
        const own = fitOf(word, sought);
        if (!own) continue;
        matches.push({ start: word.start, end: word.end, word, sought, fit: own });
        const before = sought.first
          ? begun.get(`${word.first} ${sought.first}`)
          : { from: word, fit: own };
        if (!before) continue;
        const { from } = before, fit = Math.min(before.fit, own);
        const reached = `${word.next} ${sought.next}`;
        if (fit > (begun.get(reached)?.fit ?? 0)) begun.set(reached, { from, fit });
        if (sought.next < query.places) continue;
        const whole = !from.first && word.next === words.at(-1)?.next;
        phrases.push({ start: from.start, end: word.end, fit, whole });
      }
    }
  }
  return { matches: matches.sort(byStart), phrases: phrases.sort(byStart) };
}

/** @type {(one: Span, other: Span) => number} */
const byStart = (one, other) => one.start - other.start;

/** Ordered spans, with those that overlap made one. @param {Span[]} spans */
export function merged(spans) {
  /** @type {Span[]} */
  const apart = [];
  for (const { start, end } of spans) {
    const last = apart.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else apart.push({ start, end });
  }
  return apart;
}
