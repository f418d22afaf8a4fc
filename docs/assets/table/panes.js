// On a narrow screen the text and the table take turns, each keeping its place.

import { all, one } from "../dom.js";

const game = one("[data-pane]");
/** @type {Record<string, number>} */
const scrolled = { read: 0, play: 0 };

/** @param {string} pane */
export function showPane(pane) {
  const shown = game.dataset.pane ?? "";
  if (pane === shown) return;
  const takingTurns = getComputedStyle(one(".panes")).display !== "none";
  scrolled[shown] = scrollY;
  game.dataset.pane = pane;
  for (const button of all("[data-show-pane]")) {
    button.setAttribute("aria-pressed", String(button.dataset.showPane === pane));
  }
  if (takingTurns) scrollTo({ top: scrolled[pane], behavior: "instant" });
}
