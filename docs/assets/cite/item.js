// What is being cited, gathered from the page. The facts come from edition/sources/citation.py.

import { all, one } from "../common/dom.js";

/** One with no given names is kept whole. @typedef {{family: string, given: string, suffix: string}} Name */

/**
 * @typedef {object} Work
 * @property {Name[]} authors
 * @property {string} title
 * @property {"book" | "blog post" | "web page"} kind
 * @property {string} date A year, a day, or the years of two printings: 1688/1905.
 * @property {string | null} url Where it first appeared, if that was online.
 * @property {string[]} transcribers
 * @property {string} caveat
 * @property {string[]} gloss All that must be said of it, its date first.
 */

/**
 * @typedef {object} Edition
 * @property {string} name
 * @property {string} title
 * @property {string} version
 * @property {string} date
 * @property {string} address
 * @property {Name[]} editors
 * @property {string} caveat Like `gloss`, it is said of the commentary.
 * @property {string[]} gloss
 */

/**
 * @typedef {object} Item
 * @property {Edition} edition
 * @property {Work | null} work The work whose words these are; null for our commentary.
 * @property {string} part What of it, or of the edition, is cited. Empty for a whole work.
 * @property {string} path Its permanent address within the edition.
 * @property {string} [place] Where a passage stands in print, if that is known.
 * @property {string} [collation] What it has been compared with.
 */

/** @typedef {{edition: Edition, title: string, path: string, work: Work | null}} Page */
/** @typedef {{heading: string, path: string, work: Work, passages: Record<string, {place: string, collation: string}>}} Section */

/** @returns {Page} */
export const thisPage = () => JSON.parse(one("[data-citation]").textContent ?? "");

/** @type {(anchor: string, what: string) => Item} */
export function itemAt(anchor, what) {
  const sections = all("[data-works]").map((data) => JSON.parse(data.textContent ?? ""));
  return itemOf(thisPage(), Object.assign({}, ...sections), anchor, what);
}

/** For something whose home is another page, `anchor` is its whole address and `what` its title.
 * @type {(page: Page, sections: Record<string, Section>, anchor: string, what: string) => Item} */
export function itemOf({ edition, title, path, work }, sections, anchor, what) {
  if (!anchor) return { edition, work, path, part: work ? "" : title };
  if (anchor.includes("#")) return { edition, work: null, path: anchor, part: what };
  const [, id, number] = anchor.match(/^(.*)-(\d+)$/) ?? [];
  const section = sections[id];
  if (!section) {
    return { edition, work: null, path: `${path}#${anchor}`, part: `${title}, ${what}` };
  }
  return {
    edition,
    work: section.work,
    path: `${section.path}#${anchor}`,
    part: `${section.heading}, passage ${number}`,
    ...section.passages[number],
  };
}
