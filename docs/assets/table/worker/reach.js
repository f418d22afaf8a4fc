// Notices the reader reaching for a control that will need the engine, a moment before the press.

import { aimedAt } from "../../common/dom.js";

const NEEDS_THE_ENGINE =
  `[data-start], [data-level], [data-continue], [data-learn], [data-open="new-game"],
  [data-show-pane="play"]`;

function savingData() {
  const { connection } = /** @type {{connection?: {saveData?: boolean}}} */ (navigator);
  return connection?.saveData || matchMedia("(prefers-reduced-data: reduce)").matches;
}

/** @param {() => void} prepare */
export function onReach(prepare) {
  // Not pointerover, which a page also fires by scrolling under a mouse that lies still.
  for (const type of ["pointermove", "pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      if (aimedAt(event, NEEDS_THE_ENGINE) && !savingData()) prepare();
    }, { passive: true });
  }
}
