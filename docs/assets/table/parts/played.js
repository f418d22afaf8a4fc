// The cards played towards thirty-one, in order, each lying towards the side that laid it.

/** @import { Scene } from "../types.js" */
/** @import { Drawing } from "../types/played.js" */
import { element } from "../../common/dom.js";
import { facesOf } from "../view/cloth/cards.js";

/** @type {(played: Drawing, scene: Scene) => HTMLElement} */
export function draw({ count }, scene) {
  const { view, near } = scene;
  const pile = view.piles.find(({ name }) => name === "played");
  const ours = view.sides.find((side) => side.includes(near)) ?? [];
  const cards = pile ? facesOf(pile, scene) : [];
  pile?.laid_by.forEach((seat, n) => cards[n].classList.toggle("ours", ours.includes(seat)));
  return element(
    "div",
    { class: "played pile", role: "group", "aria-label": "Cards played" },
    element("div", { class: "fan" }, ...cards),
    element("span", { class: "caption" }, "Count ", element("b", {}, `${count}`)),
  );
}
