// The menu, which holds the controls that are not used at each turn.

import { aimedAt, one } from "../../../common/dom.js";

// Pixels between the menu and its button, or the window's edge.
const GAP = 4;

/** @type {HTMLDialogElement} */
const menu = one('[data-dialog="menu"]');

/** It opens under its button, or over it, or wherever the window has room. */
export function openMenu() {
  const button = one('[data-open="menu"]').getBoundingClientRect();
  menu.showModal();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const fitsBelow = button.bottom + GAP + height <= innerHeight;
  const top = fitsBelow ? button.bottom + GAP : button.top - GAP - height;
  menu.style.top = `${Math.max(GAP, top)}px`;
  menu.style.left = `${Math.max(GAP, button.right - width)}px`;
}

// It closes before a choice is acted on, so that the focus is back on its button by then.
menu.addEventListener("click", (event) => {
  const chosen = aimedAt(event, 'div > button:not([aria-disabled="true"])');
  if (chosen || event.target === menu) menu.close();
}, true);
addEventListener("resize", () => menu.close());
