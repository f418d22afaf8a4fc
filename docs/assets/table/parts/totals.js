// A row of the numbers that the dice can make, each marked with what it would do.

/** @import { Scene } from "../types.js" */
/** @import { Drawing } from "../types/totals.js" */
import { classes, element } from "../../common/dom.js";

/** @type {(totals: Drawing, scene: Scene) => HTMLElement} */
export function draw({ cells }, { view }) {
  const drawn = cells.map(({ label, note, good, move }) => {
    const barred = view.ask?.barred.includes(move);
    const pressed = barred || view.legal_moves.includes(move);
    const marks = {
      class: classes("total", note && (good ? "good" : "bad"), barred && "forbidden"),
      "data-move": pressed && move,
      "aria-label": pressed && move,
    };
    return element(pressed ? "button" : "span", marks, element("b", {}, `${label}`), ` ${note}`);
  });
  return element(
    "div",
    { class: "totals", role: "group", "aria-label": "What each throw does" },
    ...drawn,
  );
}
