// The order of trumps, best first, with the names that the game gives them.

/** @import { Drawing } from "../types/trumps.js" */
import { element } from "../../common/dom.js";
import { cardName, cornerOf } from "../view/cloth/cards.js";

/** @type {(order: Drawing) => HTMLElement} */
export function draw({ trumps }) {
  const items = trumps.map(({ rank, suit, name }) => {
    const label = cardName(rank + suit);
    const marks = { class: `token suit-${suit}`, role: "img", "aria-label": label };
    const token = element("span", marks, cornerOf(rank));
    return element("li", {}, token, name !== "" && element("span", { class: "called" }, name));
  });
  const title = "Trumps, from the highest";
  return element(
    "div",
    { class: "trumps" },
    element("span", { class: "caption", "aria-hidden": "true" }, title),
    element("ol", { "aria-label": title }, ...items),
  );
}
