// "All notes" shows the whole apparatus, and is remembered. Paper has it all, too.

import { all } from "../common/dom.js";
import { onReveal } from "../common/reveal.js";
import { recall, remember } from "../common/storage.js";

const folds = /** @type {HTMLDetailsElement[]} */ (all("details[data-note]"));

/** @param {HTMLInputElement} box */
export function connectAllNotes(box) {
  /** @param {boolean} wanted */
  function show(wanted) {
    box.checked = wanted;
    document.documentElement.toggleAttribute("data-all-notes", wanted);
    for (const fold of folds) fold.open = wanted;
  }
  if (recall("notes") === "all") show(true);
  box.addEventListener("change", () => {
    remember("notes", box.checked ? "all" : "");
    show(box.checked);
  });
  onReveal(".with-notes", () => show(true));

  addEventListener("beforeprint", () => {
    const shut = folds.filter((fold) => !fold.open);
    for (const fold of shut) fold.open = true;
    addEventListener("afterprint", () => shut.forEach((fold) => fold.open = false), { once: true });
  });
}
