// What a seed may be, wherever one is typed.

import { quoted } from "./words.js";

/** Why this is no seed, or nothing. @param {string} typed */
export const seedFault = (typed) =>
  /^-?\d+$/.test(typed) && Number.isSafeInteger(Number(typed))
    ? ""
    : `The seed must be a whole number of up to 15 digits, not ${quoted(typed)}.`;
