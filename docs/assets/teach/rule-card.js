// A game's rule card, taken from the game's own page, which holds it under every reading.

/** @import { Game, Readings } from "./catalogue.js" */
import { all, element, one } from "../common/dom.js";
import { ROOT } from "../common/site.js";
import { inForce } from "./catalogue.js";

const PATIENCE_MS = 30_000;

/** @type {(id: string, game: Game) => Promise<HTMLElement>} */
export async function fetchCard(id, game) {
  const address = `${ROOT}games/${id}/`;
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const rules = one("[data-how-to-play]", page);
  for (const part of all(":scope > :is(h2, .actions)", rules)) part.remove();
  // It is for paper, and will stand beside other cards at another address.
  for (const part of all("[id]", rules)) part.removeAttribute("id");
  for (const link of all("a", rules)) {
    link.removeAttribute("href");
    link.classList.remove("term");
  }
  for (const image of all("image", rules)) {
    image.setAttribute("href", new URL(image.getAttribute("href") ?? "", address).href);
  }
  return element(
    "section",
    { class: "leaf", "data-rule-card": id },
    element("h2", { class: "leaf-title" }, game.title),
    element("p", { class: "lead" }, game.summary),
    game.caution && element("p", { class: "caution" }, game.caution),
    rules,
  );
}

/** @type {(card: HTMLElement, game: Game, readings: Readings) => HTMLElement} */
export function underReadings(card, game, readings) {
  const chosen = new Set(inForce(game, readings).map((pair) => pair.join(".")));
  for (const words of all("[data-unless]", card)) {
    words.hidden = (words.dataset.unless ?? "").split(" ").some((named) => chosen.has(named));
  }
  return card;
}
