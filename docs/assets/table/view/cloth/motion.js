// Slides each card from where it was to where it now lies, and a trick to its winner.

/** @import { View } from "../../types.js" */
import { all, one } from "../../../common/dom.js";
import { pileKey } from "./cards.js";
import { fly, placeOf } from "./flight.js";

/** @typedef {Map<string | undefined, DOMRect>} Places */

/** @type {(cloth: HTMLElement) => Places} */
export function notePlaces(cloth) {
  return new Map(
    all("[data-card], [data-pile]", cloth)
      .map((thing) => [thing.dataset.card ?? thing.dataset.pile, thing.getBoundingClientRect()]),
  );
}

/** @type {(cloth: HTMLElement, places: Places, before: View, view: View, duration: number) => void} */
export function slideCards(cloth, places, before, view, duration) {
  // A card seen for the first time comes from whichever pile has lost a hidden one.
  const hidden = new Map(view.piles.map((pile) => [pileKey(pile), pile.hidden]));
  const source = before.piles.find((pile) => pile.hidden > (hidden.get(pileKey(pile)) ?? 0));
  const newDeal = before.bout !== view.bout;
  // All is measured first: after each new animation, a measure would lay out the cloth again.
  const whole = cloth.getBoundingClientRect();
  const cards = all("[data-card]", cloth).map((card) => ({
    card,
    to: card.getBoundingClientRect(),
  }));
  for (const { card, to } of cards) {
    const from = newDeal
      ? whole
      : places.get(card.dataset.card) ?? places.get(source && pileKey(source));
    if (!from) continue;
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    if (Math.hypot(x, y) < 2) continue;
    const scale = places.has(card.dataset.card) && !newDeal ? from.width / to.width : 0.6;
    card.animate(
      { transform: [`translate(${x}px, ${y}px) scale(${scale})`, "none"] },
      { duration, easing: "ease-out" },
    );
  }
}

/** The cards that lie in the middle, before they are drawn elsewhere.
 * @type {(cloth: HTMLElement) => {card: HTMLElement, from: DOMRect}[]} */
export const noteTrick = (cloth) =>
  all(".centre [data-card]", cloth).map((card) => ({
    card: /** @type {HTMLElement} */ (card.cloneNode(true)),
    from: placeOf(card),
  }));

/** They go to their winner. What is kept of them, to be looked at again, only fades in.
 * @type {(cloth: HTMLElement, trick: ReturnType<typeof noteTrick>, winner: number, duration: number) => void} */
export function gatherTrick(cloth, trick, winner, duration) {
  const to = placeOf(one(`.plaque[data-seat="${winner}"]`, cloth));
  for (const { card, from } of trick) {
    const kept = cloth.querySelector(`[data-card="${card.dataset.card}"]`);
    for (const slide of kept?.getAnimations() ?? []) slide.cancel();
    kept?.animate({ opacity: [0, 0, 1] }, duration);
    delete card.dataset.card;
    card.style.setProperty("--card", `${from.width}px`);
    fly(card, from, to, { duration: 1.5 * duration }, 0.4);
  }
}
