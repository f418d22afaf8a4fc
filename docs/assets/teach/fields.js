// The fields that the link maker and the booklet share.

/** @import { Catalogue, Game, Readings } from "./catalogue.js" */
import { element, one } from "../common/dom.js";
import { inForce } from "./catalogue.js";

/** @type {Catalogue} */
export const catalogue = JSON.parse(one("[data-catalogue]").textContent ?? "");

/** A part of the page that shows only while it has words. @type {(selector: string, words: string) => void} */
export function say(selector, words) {
  const part = one(selector);
  // A screen reader would hear an alert again at every change.
  if (part.textContent !== words) part.textContent = words;
  part.hidden = !words;
}

/** @type {(choices: Record<string, string>, chosen: string) => HTMLElement[]} */
export const options = (choices, chosen) =>
  Object.entries(choices).map(([value, label]) =>
    element("option", { value, selected: value === chosen }, label)
  );

/**
 * A switch for each of a game's cruxes, which says what the chosen reading means.
 * @type {(id: string, game: Game, readings: Readings, choose: (crux: string, reading: string) => void) => HTMLElement[]}
 */
export const switches = (id, game, readings, choose) =>
  inForce(game, readings).map(([crux, chosen]) => {
    const { question, readings: all } = game.cruxes[crux];
    const effect = element("p", { class: "effect" }, all[chosen].says);
    const labels = Object.entries(all).map(([value, { label, says }]) => {
      const name = `${id}.${crux}`;
      const radio = element("input", { type: "radio", name, value, checked: value === chosen });
      radio.addEventListener("change", () => {
        effect.textContent = says;
        choose(crux, value);
      });
      return element("label", {}, radio, element("span", {}, label));
    });
    const legend = element("legend", {}, question);
    return element("fieldset", { class: "switch" }, legend, ...labels, effect);
  });
