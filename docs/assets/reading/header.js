// The header: buttons that give Material's menu and theme to the keyboard, and open our search.

import { aimedAt, one } from "../common/dom.js";
import { openSearch } from "./search/dialog.js";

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

one("[data-theme]").addEventListener("click", () => {
  const { dataset } = document.body;
  const scheme = dataset.mdColorScheme = dataset.mdColorScheme === "slate" ? "default" : "slate";
  try {
    Reflect.get(globalThis, "__md_set")("__palette", { color: { scheme } });
  } catch {
    // Storage is forbidden, so the choice lasts as long as the page.
  }
});

one("[data-search]").addEventListener("click", () => openSearch());
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
  const typing = aimedAt(event, "textarea, select, input:not([type=radio], [type=checkbox])");
  if (typing || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  openSearch();
});

const asked = new URLSearchParams(location.search).get("q");
if (asked !== null) openSearch(asked);
