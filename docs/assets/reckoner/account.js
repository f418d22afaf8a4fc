// Draws a reckoning: each hand's items with their rules, then what other readings would give.

/** @import { Lights } from "../table/view/aside/lit-sentence.js" */
/** @import { Reckoning, RivalResult } from "../table/types/messages.js" */
import { element, one } from "../common/dom.js";
import { figure } from "../common/words.js";

/** @type {(points: number | null) => HTMLElement} */
const bold = (points) => element("b", {}, points !== null && figure(points));

/**
 * @param {Reckoning} reckoning
 * @param {string[]} names Of the hands.
 * @param {Lights} lights
 * @param {(place: HTMLElement) => void} visit
 */
export function drawAccount({ items, scores, variants }, names, lights, visit) {
  const drawn = [...scores.keys(), null].flatMap((hand) => {
    const lines = items.filter((item) => item.hand === hand).map(({ text, rule, points }) => {
      const words = element("span", {}, text);
      return element("li", { "data-item": rule }, bold(points), words, lights.link(rule));
    });
    if (!lines.length) return [];
    const title = hand === null ? ["On the table"] : [`${names[hand]}: `, bold(scores[hand])];
    return [element("p", { class: "subject" }, ...title), element("ul", {}, ...lines)];
  });
  if (variants.length) {
    const others = variants.map((variant) => drawVariant(variant, visit));
    const title = element("p", { class: "subject" }, "Another reading would change this");
    drawn.push(title, element("ul", { class: "variants" }, ...others));
  }
  return drawn;
}

/** @type {(variant: RivalResult, visit: (place: HTMLElement) => void) => HTMLElement} */
function drawVariant({ crux, reading, summary }, visit) {
  const place = one(`#crux-${crux}`);
  const link = element("a", { href: `#${place.id}` }, one(`#question-${crux}`).textContent);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    visit(place);
  });
  const answer = element("i", {}, ` ${one(`[value="${reading}"] + span`, place).textContent}. `);
  return element("li", { "data-variant": `${crux}.${reading}` }, link, answer, summary);
}
