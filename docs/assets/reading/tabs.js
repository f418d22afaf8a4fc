// The tabs of a game's page. Without this script they are links to three parts of one long page.

import { all, one } from "../common/dom.js";
import { onReveal } from "../common/reveal.js";

/** @param {HTMLElement} page */
export function makeTabs(page) {
  const list = one("[data-tab-list]", page);
  const tabs = /** @type {HTMLAnchorElement[]} */ (all("a", list));
  const panels = all("[data-tab]", page);
  /** How far down each was read. @type {number[]} */
  const scrolled = [];
  let current = 0;

  /** @param {number} chosen */
  function show(chosen) {
    if (chosen !== current) scrolled[current] = scrollY;
    current = chosen;
    tabs.forEach((tab, place) => {
      tab.ariaSelected = String(place === chosen);
      tab.tabIndex = place === chosen ? 0 : -1;
      for (const part of [tab, panels[place]]) part.classList.toggle("current", place === chosen);
    });
  }

  /** @param {number} chosen */
  function turnTo(chosen) {
    if (chosen === current) return;
    // The bar may be stuck to the top of the window, and should stay where it is.
    const lifted = list.getBoundingClientRect().bottom -
      panels[current].getBoundingClientRect().top;
    const start = scrollY - Math.max(0, lifted);
    show(chosen);
    scrollTo({
      top: lifted > 0 ? Math.max(start, scrolled[chosen] ?? 0) : start,
      behavior: "instant",
    });
    history.replaceState(history.state, "", tabs[chosen].hash);
  }

  list.setAttribute("role", "tablist");
  tabs.forEach((tab, place) => {
    const heading = tab.hash.slice(1);
    panels[place].id = `${heading}-tab`;
    panels[place].setAttribute("role", "tabpanel");
    panels[place].setAttribute("aria-labelledby", heading);
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-controls", panels[place].id);
    tab.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      turnTo(place);
    });
  });
  list.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    turnTo((to + tabs.length) % tabs.length);
    tabs[current].focus();
  });
  onReveal("[data-tab]", (panel) => {
    show(panels.indexOf(panel));
    const named = document.getElementById(location.hash.slice(1))?.closest("[data-tab]");
    if (named && named !== panel) history.replaceState(history.state, "", tabs[current].hash);
  });
  // Back to an address with no place in it is back to the text.
  addEventListener("hashchange", () => location.hash || show(0));
  show(0);
}
