// The header: buttons that give Material's menu, search and theme to the keyboard, and search hits.

import { aimedAt, one } from "../common/dom.js";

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
  const { dataset } = document.body;
  const scheme = dataset.mdColorScheme = dataset.mdColorScheme === "slate" ? "default" : "slate";
  try {
    Reflect.get(globalThis, "__md_set")("__palette", { color: { scheme } });
  } catch {
    // Storage is forbidden, so the choice lasts as long as the page.
  }
});

// A hit opens with its words marked, and a page's title opens at the best hit beneath it.
one(".md-search-result").addEventListener("click", (event) => {
  const link = aimedAt(event, "a[href]");
  if (!(link instanceof HTMLAnchorElement)) return;
  const score = (/** @type {Element} */ hit) => Number(one("article", hit).dataset.mdScore);
  const next = link.matches("li > :first-child") ? link.nextElementSibling : null;
  const better = next instanceof HTMLAnchorElement && score(next) > score(link);
  const address = new URL(better ? next.href : link.href);
  address.searchParams.set("h", /** @type {HTMLInputElement} */ (one("[name=query]")).value);
  link.href = address.href;
});
