// The switches of the cruxes, and the words of the page that follow them.

/** @import { Controller } from "../controller.js" */
import { all, one } from "../../../common/dom.js";
import { readingsInForce } from "../../game/state.js";
import { chooseOrSayWhy } from "./refusals.js";

/** @type {Record<string, string>} */
let shown = {};

/** The readings in force, for the other scripts of the page. */
export const readingsShown = () => shown;

/** @param {Controller} controller */
export function connectSwitches(controller) {
  /** @param {Record<string, string>} readings @param {Element} control */
  function choose(readings, control) {
    const choosing = () => controller.run(() => controller.store.choose(readings));
    chooseOrSayWhy(controller, choosing, () => control);
  }
  for (const crux of all("[data-crux]")) {
    crux.removeAttribute("disabled");
    crux.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      choose({ [crux.dataset.crux ?? ""]: target.value }, crux);
    });
  }
  for (const button of all("[data-preset]")) {
    const preset = controller.config.presets[button.dataset.preset ?? ""];
    button.addEventListener("click", () => choose(preset, one(".presets")));
  }
  controller.addEventListener("change", () => draw(readingsInForce(controller.state)));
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
