// The reader's controls on any page: spelling, a row's folded controls, printing, offline and Cite.

import { aimedAt, all, element, one } from "./dom.js";
import { recall, remember } from "./storage.js";

/** Each changed word stays in the page, hidden, beside its modern form. @param {string} spelling */
function spell(spelling) {
  const modern = spelling === "modern";
  for (const added of all("ins[data-editorial]")) added.remove();
  for (const word of all("[data-modern], [data-emended]")) {
    word.hidden = modern;
    if (!modern) continue;
    const { emended } = word.dataset;
    const marks = { "data-editorial": true, class: emended !== undefined && "emended" };
    const form = emended === undefined ? word.dataset.modern : `[${emended || " "}]`;
    word.after(element("ins", { ...marks, title: `As transcribed: ${word.textContent}` }, form));
  }
}

for (const choice of all("[data-spelling]")) {
  if (recall("spelling") === "modern") {
    /** @type {HTMLInputElement} */ (one("[value=modern]", choice)).checked = true;
    spell("modern");
  }
  choice.addEventListener("change", () => {
    const { value } = /** @type {HTMLInputElement} */ (one(":checked", choice));
    remember("spelling", value);
    spell(value);
  });
}

document.addEventListener("click", async (event) => {
  const fold = aimedAt(event, "[data-unfold]");
  fold?.setAttribute("aria-expanded", String(fold.ariaExpanded !== "true"));

  if (aimedAt(event, "[data-print]")) {
    event.preventDefault();
    print();
  }

  const offline = aimedAt(event, "[data-offline]");
  if (offline) {
    (await import("./offline/dialog.js")).openOffline(offline.dataset.offline === "preview");
  }

  const control = aimedAt(event, "[data-cite]");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { openCitation } = await import("./cite/dialog.js");
  openCitation(control.dataset.cite ?? "", control.dataset.what ?? "");
});
