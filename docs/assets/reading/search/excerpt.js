// The few lines of a hit that best show what was sought.

import { merged } from "./query.js";

/** @import { Match, Phrase, Span } from "./query.js" */
/** Text in pieces, of which every second one was sought. @typedef {string[]} Marked */
/** @typedef {{text: string, matches: Match[], phrases: Phrase[]}} Found */

// In characters.
const LENGTH = 170, LEAD = 45;

/** The stretch that has the most of the query, and which of the query's places it fills.
 * @param {Match[]} matches */
export function closest(matches) {
  let best = { start: 0, end: 0, places: new Set(), letters: 0 };
  matches.forEach(({ start }, from) => {
    const here = { start, end: start, places: new Set(), letters: 0 };
    for (let at = from; matches[at]?.end <= start + LENGTH - LEAD; at++) {
      const { sought, end } = matches[at];
      if (here.places.has(sought.first)) continue;
      for (let place = sought.first; place < sought.next; place++) here.places.add(place);
      // By letters, so that "a" and "of" count for little.
      here.letters += sought.key.length;
      here.end = end;
    }
    if (here.letters > best.letters) best = here;
  });
  return best;
}

/** Where the whole phrase stands, its words are not marked elsewhere.
 * @type {(found: Found, from?: number, to?: number) => Marked} */
export function marked({ text, matches, phrases }, from = 0, to = text.length) {
  const within = merged(phrases.length ? phrases : matches)
    .filter(({ start, end }) => end > from && start < to);
  const cuts = within.flatMap(({ start, end }) => [Math.max(start, from), Math.min(end, to)]);
  return [from, ...cuts].map((cut, place) => text.slice(cut, cuts[place] ?? to));
}

/** @type {(found: Found) => Marked} */
export function excerpt(found) {
  const { text, matches, phrases } = found;
  const fit = Math.max(...phrases.map((phrase) => phrase.fit));
  /** @type {Span} */
  const shown = phrases.find((phrase) => phrase.fit === fit) ?? closest(matches);
  const least = shown.end <= LENGTH - LEAD ? 0 : Math.max(0, shown.start - LEAD);
  const from = least && least + text.slice(least, shown.start).search(/(?<=\s)\S|$/);
  const most = Math.max(from + LENGTH, shown.end);
  const to = Math.min(text.length, most + text.slice(most).search(/\s|$/));
  const pieces = marked(found, from, to);
  if (from) pieces[0] = `… ${pieces[0]}`;
  if (text.slice(to).trim()) pieces[pieces.length - 1] += " …";
  return pieces;
}
