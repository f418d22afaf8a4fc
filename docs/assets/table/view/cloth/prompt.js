// Draws what the cloth asks: its words, and a button for each move that nothing else makes.

/** @import { Outcome } from "../../types/messages.js" */
/** @import { View } from "../../types.js" */
import { all, element, one } from "../../../common/dom.js";
import { cardName, isCard } from "./cards.js";

// More buttons than this are folded, all but the first few.
const MOST_BUTTONS = 7;
const UNFOLDED = 3;

/** @typedef {{x: number, y: number, by: number}} Clearance A spot in the window, and a distance. */
/** @typedef {{label: string, does: "go-on" | "uncover" | "again", press: () => void, clearOf?: Clearance}} Button */
/** @typedef {{words: string, acting?: number | null, button?: Button, outcome?: Outcome | null, after?: HTMLElement}} Prompt
 *   `after` follows the outcome. */

/** @type {(move: string, view: View | null) => string} */
export function labelOf(move, view) {
  if (isCard(move)) return cardName(move);
  return view?.ask?.labels[move] ?? move.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());
}

/** What the game asks, as a sentence. @type {(view?: View) => string} */
export const question = (view) => (view?.ask?.prompt ?? "").replace(/[^.?!]$/, "$&.");

/** @type {(prompt: Prompt, view: View, madeElsewhere: (move: string) => boolean) => HTMLElement[]} */
export function drawPrompt({ words, button }, view, madeElsewhere) {
  const barred = view.ask?.barred ?? [];
  const buttons = [...view.legal_moves, ...barred]
    .filter((move) => !madeElsewhere(move))
    .map((move) => {
      const marks = { "data-move": move, class: barred.includes(move) && "forbidden" };
      return element("button", marks, labelOf(move, view));
    });
  if (buttons.length > MOST_BUTTONS) buttons.push(...folded(buttons.splice(UNFOLDED)));
  if (button) {
    buttons.push(
      element("button", { class: "chief", [`data-${button.does}`]: true }, button.label),
    );
    buttons.at(-1)?.addEventListener("click", button.press);
  }
  return [
    element("p", { "data-prompt": true }, words),
    element("div", { class: "choices" }, ...buttons),
  ];
}

/** Lay a prompt over the cloth, as a sheet of paper that a button lifts off.
 * @param {Element} prompt */
export function layOver(prompt) {
  const toggle = element("button", { "data-see-table": true });
  function turn() {
    const laid = prompt.classList.toggle("laid-over");
    prompt.classList.toggle("lifted-off", !laid);
    toggle.textContent = laid ? "See the table" : "See the scores";
  }
  toggle.addEventListener("click", turn);
  turn();
  one(".choices", prompt).append(toggle);
}

/** If a button lies near the spot, move it to the middle of the first of these areas that does not.
 * @type {(button: HTMLElement, spot: Clearance, areas: Element[]) => void} */
export function standClear(button, { x, y, by }, areas) {
  const box = button.getBoundingClientRect();
  /** @param {Element} area */
  function middleOf(area) {
    const { top, height } = area.getBoundingClientRect();
    return top + height / 2;
  }
  if (x < box.left - by || x > box.right + by) return;
  const [own, ...others] = [button, ...areas].map(middleOf);
  const clear = [own, ...others].find((middle) => Math.abs(middle - y) > box.height / 2 + by);
  if (clear === undefined || clear === own) return;
  button.style.cssText = `position: relative; z-index: 2; top: ${clear - own}px`;
}

/** Bring a button into sight, if it is folded away. @param {HTMLElement} button */
export function unfold(button) {
  const choices = button.closest(".more[hidden]")?.parentElement;
  if (choices) all("[data-more]", choices)[0].click();
}

/** @param {HTMLElement[]} buttons */
function folded(buttons) {
  // In a grid, what follows a label's colon stands on a line of its own.
  for (const button of buttons) {
    const [name, terms] = (button.textContent ?? "").split(/(?<=: )(.*)/);
    if (terms) button.replaceChildren(name, element("b", {}, terms));
  }
  const more = element("div", { class: "more", hidden: true }, ...buttons);
  const fold = element("button", { "data-more": true, "aria-expanded": "false" }, "More");
  fold.addEventListener("click", () => {
    more.hidden = !more.hidden;
    fold.ariaExpanded = String(!more.hidden);
    more.scrollIntoView({ block: "nearest" });
  });
  return [fold, more];
}
