// Brings out a part of the page that is folded away, in another tab, or among the notes.

import { aimedAt } from "./dom.js";

/** Whatever hides things listens for this event, which rises from the part. @param {Element} part */
export function reveal(part) {
  for (
    let fold = part.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  ) {
    fold.open = true;
  }
  part.dispatchEvent(new Event("reveal", { bubbles: true }));
}

/** @type {(selector: string, show: (holder: HTMLElement, part: Element) => void) => void} */
export function onReveal(selector, show) {
  document.addEventListener("reveal", (event) => {
    const holder = aimedAt(event, selector);
    if (holder) show(holder, /** @type {Element} */ (event.target));
  });
}
