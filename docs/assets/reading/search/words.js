// Cuts text into words, and gives each a key that its accents, capitals and u or v do not alter.

/**
 * A word fills the places from `first` up to `next`, and the characters from `start` up to `end`.
 * So "back-gammon" is two words, and also one that fills the places of both.
 * @typedef {{key: string, first: number, next: number, start: number, end: number}} Word
 */
/** Text as it stands, or a pair: as transcribed, and in modern spelling.
 * @typedef {string | [string, string]} Run */
/** Its words as they stand; and then in modern spelling, if that differs.
 * @typedef {{text: string, spellings: Word[][]}} Wording */

// Unicode counts the apostrophe ʼ as a letter.
const WORD = /(?:(?!ʼ)[\p{L}\p{M}\p{N}])+/gu;
const JOINS = /^['’‘ʼ\-‐‑]$/;

/** @type {Map<string, string>} */
const keys = new Map();

/** Holme's printer made no difference between u and v, or between i and j. @param {string} word */
export function keyOf(word) {
  let key = keys.get(word);
  if (key === undefined) {
    const letters = word.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]|ʼ/gu, "");
    keys.set(word, key = letters.replaceAll("v", "u").replaceAll("j", "i"));
  }
  return key;
}

/** In the order of their ends. @param {string} text */
export function wordsIn(text) {
  /** @type {Word[]} */
  const words = [];
  let place = 0;
  for (const { 0: letters, index: start } of text.matchAll(WORD)) {
    const key = keyOf(letters), end = start + letters.length, before = words.at(-1);
    if (!key) continue;
    words.push({ key, first: place, next: ++place, start, end });
    if (before?.end === start - 1 && JOINS.test(text[before.end])) {
      words.push({ ...before, key: before.key + key, next: place, end });
    }
  }
  return words;
}

/** A modern word is given the characters of the word that it stands for.
 * @type {(runs: Run[]) => Wording} */
export function wordingOf(runs) {
  const text = runs.map((run) => typeof run === "string" ? run : run[0]).join("");
  if (runs.every((run) => typeof run === "string")) return { text, spellings: [wordsIn(text)] };

  // For each character of the modern text, where its source starts and ends.
  const starts = /** @type {number[]} */ ([]), ends = /** @type {number[]} */ ([]);
  let modern = "", at = 0;
  for (const run of runs) {
    const same = typeof run === "string", [old, now] = same ? [run, run] : run;
    for (let step = 0; step < now.length; step++) {
      starts.push(same ? at + step : at);
      ends.push(same ? at + step + 1 : at + old.length);
    }
    modern += now;
    at += old.length;
  }
  const respelt = wordsIn(modern).map((word) => (
    { ...word, start: starts[word.start], end: ends[word.end - 1] }
  ));
  return { text, spellings: [wordsIn(text), respelt] };
}
