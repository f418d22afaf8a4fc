// The log of a game, latest first, and the line above the controls for hints and refusals.

/** @import { Line } from "./types.js" */
/** @import { Lights } from "./lights.js" */
import { aimedAt, element, one } from "../dom.js";

/** @type {(text: string) => (string | HTMLElement)[]} */
function withRedSuits(text) {
  return text.split(/(\w+[♥♦])/).map((words, place) =>
    place % 2 ? element("span", { class: "red" }, words) : words
  );
}

export class Log {
  #list = one("[data-log]");
  #message = one("[data-message]");

  /** @param {Lights} lights */
  constructor(lights) {
    this.lights = lights;
    this.#list.addEventListener("click", (event) => {
      const line = aimedAt(event, "[data-event]");
      if (line && !aimedAt(event, "a")) line.querySelector("a")?.click();
    });
  }

  /** @param {Line[]} lines */
  rewrite(lines) {
    this.#list.replaceChildren(...lines.map((line) => this.#entry(line)).reverse());
    const rule = lines.at(-1)?.rule;
    if (rule) this.lights.light(rule);
  }

  /** @param {Line} line */
  add(line) {
    this.#list.prepend(this.#entry(line));
    if (line.rule) this.lights.follow(line.rule);
  }

  /** @param {Line | null} line @param {...(HTMLElement | null)} offers */
  say(line, ...offers) {
    const cited = line?.rule && this.lights.link(line.rule);
    this.#message.replaceChildren(line ? element("p", {}, line.text, " ", cited, ...offers) : "");
    if (line?.rule) this.lights.follow(line.rule);
  }

  /** @param {Line} line */
  #entry({ text, rule, scored }) {
    const words = element("span", {}, ...withRedSuits(text));
    const marks = { "data-event": rule, class: scored && "scored" };
    return element("li", marks, words, " ", rule && this.lights.link(rule));
  }
}
