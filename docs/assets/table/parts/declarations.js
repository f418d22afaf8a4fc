// The score sheet of a deal at Picket: what each player has declared, and what it scored.

/** @import { Scene } from "../types.js" */
/** @import { Drawing, SheetEntry } from "../types/declarations.js" */
import { element } from "../../common/dom.js";

/** @type {(entry: SheetEntry) => HTMLElement} */
function cell({ words, points }) {
  const said = element("span", {}, words.join("; ") || (points ? "" : "—"));
  const scored = points > 0 && element("b", {}, `${points}`);
  return element("div", { role: "cell", class: scored && "scored" }, said, scored);
}

/** @type {(sheet: Drawing, scene: Scene) => HTMLElement} */
export function draw({ lines }, { view, before, near, nameOf, motion }) {
  const seats = [near, 1 - near];
  const earlier = /** @type {Drawing | undefined} */ (before?.parts.declarations);
  /** @type {(...cells: HTMLElement[]) => HTMLElement} */
  const row = (...cells) => element("div", { role: "row" }, ...cells);
  const heads = [
    "This deal",
    ...seats.map((seat) => `${nameOf(seat)} (${seat === view.dealer ? "dealer" : "non-dealer"})`),
  ];
  const rows = Object.entries(lines).map(([head, entries]) => {
    const cells = seats.map((seat) => {
      const drawn = cell(entries[seat]);
      if (motion && entries[seat].points > (earlier?.lines[head]?.[seat].points ?? 0)) {
        drawn.animate({ backgroundColor: ["#f1d98a", "transparent"] }, motion);
      }
      return drawn;
    });
    return row(element("div", { role: "rowheader" }, head), ...cells);
  });
  return element(
    "div",
    { class: "declarations", role: "table", "aria-label": "Declarations and points in this deal" },
    row(...heads.map((head) => element("div", { role: "columnheader" }, head))),
    ...rows,
  );
}
