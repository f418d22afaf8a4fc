// One rule or passage is chosen at a time, and only it shows its actions.

import { aimedAt, all, one } from "../common/dom.js";
import { onReveal } from "../common/reveal.js";

/** @type {HTMLElement | null} */
let chosen = null;

/** The keyboard stops at a passage's number, but at the whole of a rule. @param {HTMLElement} part */
const handleOf = (part) => all("[data-choose]", part)[0] ?? part;

/** @param {HTMLElement} part @param {boolean} open */
function showSources(part, open) {
  part.classList.toggle("with-sources", open);
  one("[data-sources]", part).ariaExpanded = String(open);
}

/** @param {HTMLElement | null} part */
function choose(part) {
  for (const each of [chosen, part]) {
    if (!each) continue;
    each.classList.toggle("chosen", each === part);
    each.querySelector("[data-choose]")?.setAttribute("aria-expanded", String(each === part));
    showSources(each, false);
  }
  chosen = part;
}

/** To drag across some words ends in a click too. @param {MouseEvent} event */
const isSelecting = ({ detail }) => detail > 0 && getSelection()?.isCollapsed === false;

/** @param {MouseEvent} event */
function press(event) {
  const part = aimedAt(event, "[data-choosable]");
  if (!part) return aimedAt(event, "dialog, .definition, [data-table], .panes") || choose(null);
  if (aimedAt(event, "[data-sources]")) {
    showSources(part, !part.classList.contains("with-sources"));
    return one(".sources", part).scrollIntoView({ block: "nearest" });
  }
  if (aimedAt(event, "[data-choose]")) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    choose(part === chosen ? null : part);
  } else if (!aimedAt(event, "a, button, .sources") && !isSelecting(event)) {
    choose(part === chosen ? null : part);
  }
  if (part === chosen) one(".chosen-actions", part).scrollIntoView({ block: "nearest" });
}

for (const part of all("[data-choosable]").filter((part) => handleOf(part) === part)) {
  part.setAttribute("role", "group");
  Object.assign(part, { tabIndex: 0, ariaLabel: `${part.dataset.choosable}. Press for more.` });
}
document.addEventListener("click", press);
document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (target instanceof HTMLElement && target.dataset.choosable && ["Enter", " "].includes(key)) {
    event.preventDefault();
    return target.click();
  }
  if (key !== "Escape" || !chosen || document.querySelector("dialog[open]")) return;
  if (chosen.contains(document.activeElement)) handleOf(chosen).focus();
  choose(null);
});
// The actions lie over what follows, so they must not hide the keyboard's next stop.
document.addEventListener("focusin", (event) => {
  const elsewhere = aimedAt(event, ".reading :focus-visible");
  if (elsewhere && chosen && !chosen.contains(elsewhere)) choose(null);
});
onReveal("body", (_, revealed) => {
  /** @type {HTMLElement | null} */
  const part = revealed.closest("[data-choosable]");
  choose(part);
  if (part && revealed.closest(".sources")) showSources(part, true);
});
