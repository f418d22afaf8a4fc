// The switches of the cruxes, and the words of the page that follow them.

/** @import { Store } from "../../game/store.js" */
import { all, one } from "../../../common/dom.js";
import { readingsInForce } from "../../game/state.js";
import { chooseOrSayWhy } from "./refusals.js";

/** @type {Record<string, string>} */
let shown = {};

/** The readings in force, for the other scripts of the page. */
export const readingsShown = () => shown;

/** @param {Store} store */
export function connectSwitches(store) {
  /** @param {Record<string, string>} readings @param {Element} control */
  function choose(readings, control) {
    chooseOrSayWhy(store, () => store.choose(readings), () => control);
  }
  for (const crux of all("[data-crux]")) {
    crux.removeAttribute("disabled");
    crux.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      choose({ [crux.dataset.crux ?? ""]: target.value }, crux);
    });
  }
  for (const button of all("[data-preset]")) {
    const preset = store.config.presets[button.dataset.preset ?? ""];
    button.addEventListener("click", () => choose(preset, one(".presets")));
  }
  store.watch(() => draw(readingsInForce(store.state)));
}

/** @param {Record<string, string>} readings */
function draw(readings) {
  // Touching every switch at every move would have the browser restyle the whole text.
  if (JSON.stringify(readings) === JSON.stringify(shown)) return;
  shown = readings;
  for (const crux of all("[data-crux]")) {
    for (const radio of /** @type {HTMLInputElement[]} */ (all("input", crux))) {
      radio.checked = radio.value === readings[crux.dataset.crux ?? ""];
    }
  }
  const inForce = (/** @type {string} */ named) =>
    readings[named.split(".")[0]] === named.split(".")[1];
  for (const words of all("[data-when]")) words.hidden = !inForce(words.dataset.when ?? "");
  for (const words of all("[data-unless]")) {
    words.hidden = (words.dataset.unless ?? "").split(" ").filter(Boolean).some(inForce);
  }
}
