// How long each step stays on the table before the next.

import { one } from "../../../common/dom.js";
import { recall, remember } from "../../../common/storage.js";

/** @type {Record<string, number>} */
const DWELL_MS = { slow: 1600, steady: 800, brisk: 300, instant: 0 };
// A line that changes a score takes longer to take in.
const SCORING = 1.7;
// More lines than this, shown at once, are given no more time.
const MOST_LINES = 4;
const SLIDE_MS = 320;

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Pace {
  /** @type {HTMLSelectElement} */
  #choice = one("[data-pace]");
  #until = 0;

  constructor() {
    const chosen = recall("pace") ?? "";
    if (chosen in DWELL_MS) this.#choice.value = chosen;
    this.#choice.addEventListener("change", () => remember("pace", this.#choice.value));
  }

  get instant() {
    return !DWELL_MS[this.#choice.value];
  }

  get motion() {
    return wantsStillness() ? 0 : Math.min(SLIDE_MS, DWELL_MS[this.#choice.value]);
  }

  /** @param {boolean} scored */
  shown(scored, lines = 1) {
    const each = DWELL_MS[this.#choice.value] * (scored ? SCORING : 1);
    this.#until = performance.now() + each * Math.min(lines, MOST_LINES);
  }

  /** A person has acted, and should see the result at once. */
  hurry() {
    this.#until = 0;
  }

  async dwell() {
    const left = this.#until - performance.now();
    if (left > 0) await new Promise((resolve) => setTimeout(resolve, left));
  }
}
