// Draws what belongs to a seat: its name, its score, and its piles.

/** @import { Scene, TableConfig } from "../../types.js" */
import { classes, element } from "../../../common/dom.js";
import { drawPile, nearHand, pilesOf } from "./cards.js";

const TALLEST_HEAP = 20;
// A hand of no more cards than this leaves room beside it.
const SHORT_HAND = 7;

/** @type {(number: number, unit: string) => string} */
const counted = (number, unit) => `${unit}${Math.abs(number) === 1 ? "" : "s"}`;

/** No line ends between a number and what it counts. @type {(words: string) => string} */
const unbroken = (words) => words.replace(/(?<=\d) (?=[a-z])/g, "\u00a0");

/** Counters as things on the cloth: sticks if the game calls them so, otherwise discs.
 * @type {(number: number, config: TableConfig) => HTMLElement} */
export function heap(number, config) {
  const pieces = Array.from({ length: Math.min(number, TALLEST_HEAP) }, () => element("i"));
  const kind = config.unit.endsWith("stick") ? "tallies" : "discs";
  return element("span", { class: `heap ${kind}`, "aria-hidden": "true" }, ...pieces);
}

/** @type {(seat: number, scene: Scene, config: TableConfig, acting: number | null) => HTMLElement} */
function plaque(seat, { view, near, nameOf }, config, acting) {
  const score = view.scores[seat];
  const tallied = config.unit.endsWith("stick");
  const sign = score < 0 ? "−" : score > 0 && config.forCounters && !tallied ? "+" : "";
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
      element("span", { class: "unit" }, ` ${counted(score, config.unit)}`),
    ),
    element("span", { class: "notes" }, unbroken(notes.filter(Boolean).join(" · "))),
    tallied && heap(score, config),
  );
}

/** In order, from the seat after the near one.
 * @type {(scene: Scene, config: TableConfig, acting: number | null) => HTMLElement} */
export function farSeats(scene, config, acting) {
  const { near, view: { players } } = scene;
  const seats = Array.from({ length: players - 1 }, (_, place) => {
    const seat = (near + 1 + place) % players;
    const piles = pilesOf(seat, scene).map((pile) => drawPile(pile, scene));
    return element(
      "div",
      { class: "seat", role: "group", "aria-label": scene.nameOf(seat) },
      plaque(seat, scene, config, acting),
      element("div", { class: "holdings" }, ...piles),
    );
  });
  const kind = classes("far", seats.some((seat) => seat.querySelector(".card")) && "with-cards");
  return element("div", { class: kind, "data-count": seats.length }, ...seats);
}

/** @type {(scene: Scene, config: TableConfig, acting: number | null, width: number) => HTMLElement} */
export function nearSeat(scene, config, acting, width) {
  const { near, view } = scene;
  const hands = view.piles.filter(({ owner, shape }) => owner === near && shape === "hand");
  const rest = pilesOf(near, scene).filter(({ shape }) => shape !== "hand");
  const most = Math.max(0, ...hands.map(({ hidden, cards }) => hidden + cards.length));
  const short = most > 0 && most <= SHORT_HAND;
  const kind = classes("near", hands.length && "with-hand", short && "short-handed");
  return element(
    "div",
    { class: kind, role: "group", "aria-label": scene.nameOf(near) },
    ...hands.map((pile) => nearHand(pile, scene, width)),
    element(
      "div",
      { class: "holdings" },
      plaque(near, scene, config, acting),
      ...rest.map((pile) => drawPile(pile, scene)),
    ),
  );
}
