// The reader's controls on any page: spelling, folded parts, printing, offline, Cite and search hits.

import { aimedAt, all, element, one } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";

/** Each changed word stays in the page, hidden, beside its modern form. @param {string} spelling */
function spell(spelling) {
  const modern = spelling === "modern";
  for (const added of all("ins[data-editorial]")) added.remove();
  for (const word of all("[data-modern], [data-emended]")) {
    word.hidden = modern;
    if (!modern) continue;
    const { emended } = word.dataset;
    const marks = { "data-editorial": true, class: emended !== undefined && "emended" };
    const form = emended === undefined ? word.dataset.modern : `[${emended}]`;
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
    (await import("../offline/dialog.js")).openOffline(offline.dataset.offline === "preview");
  }

  const control = aimedAt(event, "[data-cite]");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { openCitation } = await import("../cite/dialog.js");
  openCitation(control.dataset.cite ?? "", control.dataset.what ?? "");
});

/** An address may name something that is folded away. */
function unfoldTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const fold = target?.closest("details");
  if (!fold || fold.open) return;
  fold.open = true;
  target?.scrollIntoView();
}

unfoldTarget();
addEventListener("hashchange", unfoldTarget);

const sought = new URLSearchParams(location.search).get("h");
if (sought) {
  // The browser scrolls to the address's own place until the page has loaded.
  const loaded = new Promise((done) => {
    if (document.readyState === "complete") done(null);
    else addEventListener("load", done);
  });
  Promise.all([import("./search/found.js"), loaded]).then(([{ showFound }]) => showFound(sought));
}
