// A dish for each stake, showing what it is for, what lies in it, or who has taken it.

/** @import { Scene } from "../types.js" */
/** @import { Drawing } from "../types/stakes.js" */
import { element } from "../../common/dom.js";
import { cardName } from "../view/cloth/cards.js";

const MOST_DISCS = 12;

/** @type {(stakes: Drawing, scene: Scene) => HTMLElement} */
export function draw({ places, face_up }, { view, before, motion, near, nameOf }) {
  const dishes = places.map(({ name, purpose, taker }) => {
    const held = view.pots[name] ?? 0;
    const discs = Array.from({ length: Math.min(held, MOST_DISCS) }, () => element("i"));
    const dish = element(
      "span",
      { class: "dish", "data-party": `pot/${name}` },
      taker === null
        ? element("span", { class: "heap discs", "aria-hidden": "true" }, ...discs)
        : `to ${nameOf(taker).replace(/^You$/, "you")}`,
    );
    if (motion && before && held !== (before.pots[name] ?? 0)) {
      dish.animate({ scale: [1, 1.15, 1] }, motion);
    }
    const title = element("b", {}, held ? `${name} ${held}` : name);
    return element("div", { class: "stake" }, dish, title, element("span", {}, purpose));
  });
  // A player sees all of the near hand, and so cannot tell which card the others see.
  const shown = view.seat === near && face_up[near] &&
    element("span", { class: "caption" }, `Your card face up is the ${cardName(face_up[near])}`);
  const marks = { class: "stakes", role: "group", "aria-label": "Stakes" };
  return element("div", marks, ...dishes, shown);
}
