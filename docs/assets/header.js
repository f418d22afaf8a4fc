// Material works its menu, search and theme by labels. These buttons give them to the keyboard.

import { one } from "./dom.js";

const menu = one("[data-menu]");
/** @type {HTMLInputElement} */
const drawer = one("#__drawer");

menu.addEventListener("click", () => drawer.click());
drawer.addEventListener("change", () => {
  menu.ariaExpanded = String(drawer.checked);
  if (drawer.checked) one(".md-sidebar--primary a").focus();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !drawer.checked) return;
  drawer.click();
  menu.focus();
});

one("[data-search]").addEventListener("click", () => {
  one("#__search").click();
  one("[name=query]").focus();
});

one("[data-theme]").addEventListener("click", () => {
  const { mdColorScheme } = document.body.dataset;
  one(`[name=__palette]:not([data-md-color-scheme="${mdColorScheme}"])`).click();
});
