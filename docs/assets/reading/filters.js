// Narrows a list to the items that fit every choice, and says how many are left.

import { all, one } from "../common/dom.js";

/** @type {HTMLFormElement} */
const form = one("#filters");
const items = all("[data-item]");
const status = one("[data-found]");

function narrow() {
  const chosen = [...new FormData(form)].filter(([, value]) => value !== "any");
  for (const item of items) {
    const has = (/** @type {string} */ facet) => item.dataset[facet]?.split(" ") ?? [];
    item.hidden = !chosen.every(([facet, value]) => has(facet).includes(String(value)));
  }
  const left = items.filter((item) => !item.hidden);
  const groups = left.map((item) => item.closest("[data-group]")?.getAttribute("data-group"));
  for (const group of all("[data-group]")) group.hidden = !groups.includes(group.dataset.group);
  const share = chosen.length ? `${left.length} of ` : "";
  status.textContent = `${share}${items.length} ${status.dataset.found}`;
  one(".none-found").classList.toggle("shown", !left.length);

  // The choices are kept in the address, so that they can be shared, and Back finds them again.
  const query = String(new URLSearchParams(chosen.map((pair) => pair.map(String))));
  history.replaceState(
    history.state,
    "",
    location.pathname + (query && `?${query}`) + location.hash,
  );
}

const asked = new URLSearchParams(location.search);
for (const choice of /** @type {HTMLInputElement[]} */ (all("input", form))) {
  if (asked.get(choice.name) === choice.value) choice.checked = true;
}
narrow();
form.addEventListener("change", narrow);
form.addEventListener("reset", () => {
  // The form is cleared only once this event is over.
  setTimeout(narrow);
  one("input", form).focus();
});
