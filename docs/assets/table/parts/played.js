// The cards played towards thirty-one, in order, each lying towards the side that laid it.

/** @import { Scene } from "../types.js" */
import { element } from "../../dom.js";
import { cardName, face } from "../cards.js";

/** @type {(played: {count: number}, scene: Scene) => HTMLElement} */
export function draw({ count }, { view, near, nameOf }) {
  const pile = view.piles.find(({ name }) => name === "played");
  const ours = view.sides.find((side) => side.includes(near)) ?? [];
  const cards = (pile?.cards ?? []).map((card, place) => {
    const seat = pile?.laid_by[place] ?? near;
    const drawn = face(card);
    drawn.classList.toggle("ours", ours.includes(seat));
    drawn.ariaLabel = `${nameOf(seat)}: ${cardName(card)}`;
    return drawn;
  });
  return element(
    "div",
    { class: "played pile", role: "group", "aria-label": "Cards played" },
    element("div", { class: "fan" }, ...cards),
    element("span", { class: "caption" }, "Count ", element("b", {}, `${count}`)),
  );
}
