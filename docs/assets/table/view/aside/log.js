// The log of a game, latest first, and the line under the controls for hints and refusals.

/** @import { Line } from "../../types/messages.js" */
/** @import { Lights } from "./lit-sentence.js" */
import { aimedAt, element, one } from "../../../common/dom.js";
import { speak } from "./screen-reader.js";

// Lines are kept in short lists, so that a new one does not make the browser restyle thousands.
const SHEAF = 20;

/** @type {(line: Line, other?: Line) => boolean} */
const alike = (line, other) => line.text === other?.text && line.rule === other.rule;

/** @type {(text: string) => (string | HTMLElement)[]} */
export function withRedSuits(text) {
  return text.split(/(\w+[♥♦])/).map((words, place) =>
    place % 2 ? element("span", { class: "red-suit" }, words) : words
  );
}

export class Log {
  #list = one("[data-log]");
  #message = one("[data-message]");
  /** What the list holds, oldest first, and the readings that it was cited under. @type {Line[]} */
  #lines = [];
  #readings = "";

  /** @param {Lights} lights */
  constructor(lights) {
    this.lights = lights;
    this.#list.addEventListener("click", (event) => {
      const rule = aimedAt(event, "[data-event]")?.dataset.event;
      if (rule && !aimedAt(event, "a")) lights.choose(rule);
    });
  }

  /** @param {Line[]} lines */
  rewrite(lines) {
    // After Undo most of a long log stands as it was, and is left alone.
    const readings = JSON.stringify(this.lights.readings);
    let same = 0;
    while (readings === this.#readings && lines[same] && alike(lines[same], this.#lines[same])) {
      same++;
    }
    const changed = same < Math.max(lines.length, this.#lines.length);
    while (this.#lines.length > same) this.#unwrite();
    for (const line of lines.slice(same)) this.#write(line);
    this.#readings = readings;
    const rule = lines.at(-1)?.rule;
    if (rule && changed) this.lights.light(rule);
  }

  /** @param {Line} line */
  add(line) {
    this.#write(line);
    speak(line.text);
    if (line.rule) this.lights.follow(line.rule);
  }

  /**
   * @param {{text: string, rule?: string | null, quiet?: boolean, inSight?: boolean} | null} line
   *   It is `inSight` if it has been shown where the reader is looking, too.
   * @param {...HTMLElement} offers
   */
  say(line, ...offers) {
    const cited = line?.rule && this.lights.link(line.rule);
    this.#message.replaceChildren(
      line ? element("p", {}, ...withRedSuits(line.text), " ", cited, ...offers) : "",
    );
    if (!line || line.quiet) return;
    speak(line.text);
    if (!line.inSight) this.#message.scrollIntoView({ block: "nearest" });
    if (line.rule) this.lights.follow(line.rule);
  }

  /** @param {Line} line */
  #write(line) {
    if (this.#lines.length % SHEAF === 0) this.#list.prepend(element("ol"));
    this.#list.firstElementChild?.prepend(this.#entry(line));
    this.#lines.push(line);
  }

  #unwrite() {
    this.#lines.pop();
    const sheaf = this.#list.firstElementChild;
    (this.#lines.length % SHEAF === 0 ? sheaf : sheaf?.firstElementChild)?.remove();
  }

  /** @param {Line} line */
  #entry({ text, rule, scored }) {
    const words = element("span", {}, ...withRedSuits(text));
    const marks = { "data-event": rule, class: scored && "scored" };
    return element("li", marks, words, " ", rule && this.lights.link(rule));
  }
}
