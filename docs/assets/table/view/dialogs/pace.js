// The reader's choice of how long each step stays on the table.

import { one } from "../../../common/dom.js";
import { recall, remember } from "../../../common/storage.js";

/** @type {Record<string, number>} */
const DWELL_MS = { slow: 1600, steady: 800, brisk: 300, instant: 0 };
const SLIDE_MS = 320;

/** @type {HTMLSelectElement} */
const choice = one("[data-pace]");
const chosen = recall("pace") ?? "";
if (Object.hasOwn(DWELL_MS, chosen)) choice.value = chosen;
choice.addEventListener("change", () => remember("pace", choice.value));

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const pace = () => DWELL_MS[choice.value];

/** How long a card takes to slide. */
export const motion = () => wantsStillness() ? 0 : Math.min(SLIDE_MS, pace());
