// Things on their way across the cloth. They are only for show, and nothing waits for them.

import { one } from "../../../common/dom.js";

const air = one("[data-in-flight]");

/** @param {Element} thing */
export const placeOf = (thing) => thing.getBoundingClientRect();

/** @type {(thing: HTMLElement, from: DOMRect, to: DOMRect, timing: KeyframeAnimationOptions, shrinksTo?: number) => void} */
export function fly(thing, from, to, timing, shrinksTo = 1) {
  const origin = placeOf(air);
  /** @param {DOMRect} place */
  const at = ({ x, y, width, height }) =>
    `translate(${x + width / 2 - origin.x}px, ${
      y + height / 2 - origin.y
    }px) translate(-50%, -50%)`;
  air.append(thing);
  const way = [
    { transform: at(from) },
    { opacity: 1, offset: 0.85 },
    { transform: `${at(to)} scale(${shrinksTo})`, opacity: 0 },
  ];
  const land = () => thing.remove();
  thing.animate(way, { ...timing, easing: "ease-in-out", fill: "both" }).finished.then(land, land);
}

export const groundAll = () => air.replaceChildren();
