// The cards that each side has left, by value, where suits do not matter.

/** @import { Scene } from "../types.js" */
/** @import { Drawing } from "../types/values.js" */
import { element } from "../../common/dom.js";

/** @type {(values: Drawing, scene: Scene) => HTMLElement} */
export function draw({ left }, { view, near, nameOf }) {
  /** @type {(seat: number) => HTMLElement} */
  const row = (seat) => {
    const cells = left[seat].map((held, place) => {
      const move = `${place + 1}`;
      const pressed = seat === view.seat && view.ask !== null;
      const barred = pressed && !view.legal_moves.includes(move);
      const marks = {
        class: `tile value seat-${seat}${held ? "" : " spent"}${barred ? " forbidden" : ""}`,
        role: !pressed && "img",
        "data-move": pressed && move,
        "aria-label": `${move} ×${held} left${barred ? ", not allowed" : ""}`,
      };
      return element(pressed ? "button" : "span", marks, element("b", {}, move), ` ×${held}`);
    });
    const caption = `${nameOf(seat)}: cards left, by value`;
    return element(
      "div",
      { class: seat === near && "ours", role: "group", "aria-label": caption },
      element("span", { class: "caption", "aria-hidden": "true" }, caption),
      element("div", { class: "cells" }, ...cells),
    );
  };
  return element("div", { class: "values" }, row(1 - near), row(near));
}
