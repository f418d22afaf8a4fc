// Offers the games that the reader has left unfinished.

import { all, element } from "../common/dom.js";
import { shelf } from "../common/shelf.js";
import { ROOT } from "../common/site.js";

const MOST_OFFERED = 3;

/** @param {HTMLElement} place It holds the title of every game. */
function offer(place) {
  /** @type {Record<string, string>} */
  const titles = JSON.parse(place.dataset.unfinished ?? "");
  const games = shelf.all().filter(({ over, aside }) => !over && !aside)
    .map(({ key }) => key.split("/")[0]).filter((game) => Object.hasOwn(titles, game));
  const links = [...new Set(games)].slice(0, MOST_OFFERED).map((game) => {
    const marks = {
      class: "button",
      href: `${ROOT}games/${game}/#continue`,
      "data-continue": true,
    };
    return element("a", marks, `Continue your game of ${titles[game]}`);
  });
  place.replaceChildren(...links);
}

export function offerUnfinished() {
  const draw = () => all("[data-unfinished]").forEach(offer);
  draw();
  addEventListener("pageshow", ({ persisted }) => persisted && draw());
}
