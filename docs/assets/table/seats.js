// Draws what belongs to a seat: its name, its score, and its piles. Also the pots.

/** @import { Scene, Setup } from "./types.js" */
import { element } from "../dom.js";
import { drawPile } from "./cards.js";

const TALLEST_HEAP = 20;

/** @type {(number: number, unit: string) => string} */
const counted = (number, unit) => `${unit}${Math.abs(number) === 1 ? "" : "s"}`;

/** No line ends between a number and what it counts. @type {(words: string) => string} */
const unbroken = (words) => words.replace(/(?<=\d) (?=[a-z])/g, "\u00a0");

/** Counters as things on the cloth: sticks if the game calls them so, otherwise discs.
 * @type {(number: number, setup: Setup) => HTMLElement} */
function heap(number, setup) {
  const pieces = Array.from({ length: Math.min(number, TALLEST_HEAP) }, () => element("i"));
  const kind = setup.unit.endsWith("stick") ? "tallies" : "discs";
  return element("span", { class: `heap ${kind}`, "aria-hidden": "true" }, ...pieces);
}

/** @type {(seat: number, scene: Scene, setup: Setup, acting: number | null) => HTMLElement} */
export function plaque(seat, { view, near, nameOf }, setup, acting) {
  const score = view.scores[seat];
  const tallied = setup.unit.endsWith("stick");
  const sign = score < 0 ? "−" : score > 0 && setup.forCounters && !tallied ? "+" : "";
  const partnered = seat !== near &&
    view.sides.some((side) => side.includes(seat) && side.includes(near));
  const notes = [partnered && "partner", view.dealer === seat && "dealer", ...view.notes[seat]];
  return element(
    "div",
    { class: "plaque", "data-seat": seat, "aria-current": seat === acting && "true" },
    element("b", {}, nameOf(seat)),
    element(
      "span",
      { class: "score" },
      `${sign}${Math.abs(score)}`,
      element("span", { class: "unit" }, ` ${counted(score, setup.unit)}`),
    ),
    element("span", { class: "notes" }, unbroken(notes.filter(Boolean).join(" · "))),
    tallied && heap(score, setup),
  );
}

/** @type {(seat: number, scene: Scene, setup: Setup, acting: number | null) => HTMLElement} */
export function farSeat(seat, scene, setup, acting) {
  const piles = scene.view.piles.filter((pile) =>
    pile.owner === seat && pile.shape !== "away" && (pile.hidden || pile.cards.length)
  );
  return element(
    "div",
    { class: "seat", role: "group", "aria-label": scene.nameOf(seat) },
    plaque(seat, scene, setup, acting),
    element("div", { class: "holdings" }, ...piles.map((pile) => drawPile(pile, scene))),
  );
}

/** @type {(name: string, counters: number, setup: Setup) => HTMLElement} */
export function pot(name, counters, setup) {
  const caption = element("span", { class: "caption" }, `${name} ${counters}`);
  return element("div", { class: "pot" }, heap(counters, setup), caption);
}
