// What a screen reader is told, in the order in which it happens.

/** @import { View } from "../../types.js" */
import { element, one } from "../../../common/dom.js";
import { cardName } from "../cloth/cards.js";

// A browser reports changes that come close together in any order, so those are spoken as one.
const BREATH_MS = 400;
// What is left in a live region is read again when a dialog closes.
const LINGER_MS = 1500;

const region = one("[data-spoken]");
/** @type {string[]} */
const unspoken = [];
/** @type {string[]} */
let held = [];
let breath = 0;

/** @type {(words: string) => string} */
const aloud = (words) =>
  words
    .replace(/(10|[AKQJ2-9])([♠♥♣♦])/g, (_, rank, sign) => {
      return cardName(rank.replace("10", "T") + "SHCD"["♠♥♣♦".indexOf(sign)]);
    })
    .replace(/[^.!?…”]$/, "$&.");

/** @param {string} words */
export function speak(words) {
  if (unspoken.push(aloud(words)) > 1) return;
  breath = setTimeout(() => {
    const said = region.appendChild(element("p", {}, unspoken.splice(0).join(" ")));
    setTimeout(() => said.remove(), LINGER_MS);
  }, BREATH_MS);
}

/** Leave nothing of one player's for the next to hear. */
export function hush() {
  clearTimeout(breath);
  unspoken.length = 0;
  region.replaceChildren();
}

/** Read out the player's hand, if any card in it is new. @param {View} view */
export function speakNewCards({ piles, seat }) {
  const cards = piles.find((pile) => pile.name === "hand" && pile.owner === seat)?.cards ?? [];
  if (cards.some((card) => !held.includes(card))) {
    speak(`Your hand: ${cards.map(cardName).join(", ")}`);
  }
  held = cards;
}
