// The choice of modern spelling, which is remembered.

import { all, element } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";

/** Each changed word stays in the page, hidden, beside its modern form. @param {boolean} modern */
function spell(modern) {
  for (const added of all("ins[data-editorial]")) added.remove();
  for (const word of all("[data-modern], [data-emended]")) {
    word.hidden = modern;
    if (!modern) continue;
    const { emended } = word.dataset;
    const marks = { "data-editorial": true, class: emended !== undefined && "emended" };
    const form = emended === undefined ? word.dataset.modern : `[${emended}]`;
    word.after(element("ins", { ...marks, title: `As transcribed: ${word.textContent}` }, form));
  }
  document.documentElement.toggleAttribute("data-modernised", modern);
}

/** @param {HTMLInputElement} box */
export function connectSpelling(box) {
  box.checked = recall("spelling") === "modern";
  if (box.checked) spell(true);
  box.addEventListener("change", () => {
    remember("spelling", box.checked ? "modern" : "found");
    spell(box.checked);
  });
}
