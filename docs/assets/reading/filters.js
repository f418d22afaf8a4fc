// Narrows a list to the items that fit every choice, and says how many are left.

import { all, one } from "../common/dom.js";
import { reveal } from "../common/reveal.js";

/** @type {HTMLFormElement} */
const form = one("#filters");
const items = all("[data-item]");
const status = one("[data-found]");

const fields = /** @type {HTMLSelectElement[]} */ (all("select", form));

/** What an item must have. How long a game takes is `given` the players, as "short@3".
 * @param {HTMLSelectElement} field */
function sought({ value, dataset: { given } }) {
  return given ? `${value}@${fields.find(({ name }) => name === given)?.value}` : value;
}

function narrow() {
  const chosen = fields.filter(({ value }) => value !== "any");
  for (const item of items) {
    item.hidden = !chosen.every((field) =>
      item.dataset[field.name]?.split(" ").includes(sought(field))
    );
  }
  const inForce = fields.map(({ name, value }) => `${name}-${value}`);
  for (const words of all("[data-for]")) {
    words.classList.toggle("shown", inForce.includes(words.dataset.for ?? ""));
  }
  const left = items.filter((item) => !item.hidden);
  const groups = left.map((item) => item.closest("[data-group]")?.getAttribute("data-group"));
  for (const group of all("[data-group]")) group.hidden = !groups.includes(group.dataset.group);
  const share = chosen.length ? `${left.length} of ` : "";
  status.textContent = `${share}${items.length} ${status.dataset.found}`;
  one(".none-found").classList.toggle("shown", !left.length);

  // The choices are kept in the address, so that they can be shared, and Back finds them again.
  const query = String(new URLSearchParams(chosen.map(({ name, value }) => [name, value])));
  history.replaceState(
    history.state,
    "",
    location.pathname + (query && `?${query}`) + location.hash,
  );
}

const asked = new URLSearchParams(location.search);
for (const field of fields) {
  const option = [...field.options].find(({ value }) => value === asked.get(field.name));
  if (!option) continue;
  option.selected = true;
  reveal(field);
}
narrow();
form.addEventListener("change", narrow);
form.addEventListener("reset", () => {
  // The form is cleared only once this event is over.
  setTimeout(narrow);
  fields[0].focus();
});
