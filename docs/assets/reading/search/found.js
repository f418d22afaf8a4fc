// On the page that a hit opens: marks what was sought, in old spelling or new, and shows it.

import { element, one } from "../../common/dom.js";
import { reveal } from "../../common/reveal.js";
import { find, merged, queryOf } from "./query.js";
import { wordingOf } from "./words.js";

/** @import { Span } from "./query.js" */
/** @import { Run } from "./words.js" */

const NOT_READING = "[data-table], dialog, script, style, svg, button, .rule-card-only";
const ROW = "[data-book=row]";
// Words run on within one of these, whatever links and italics they pass through.
const BLOCK = "[data-passage], p, li, dt, dd, th, td, h1, h2, h3, h4, summary, pre, div, article";

/** @param {string} typed */
export function showFound(typed) {
  const query = queryOf(typed);
  const article = one("main article");
  const target = document.getElementById(location.hash.slice(1)) ?? article;
  const found = blocksIn(article).map((texts) => (
    { texts, ...find(query, wordingOf(texts.map(runOf))) }
  ));
  // What is said of a passage is found with it, but stands beside it.
  const own = found.some(({ texts, matches }) => matches.length && target.contains(texts[0]));
  const isHere = placeOf(own ? target : target.closest(ROW) ?? target);
  // Where the whole phrase stands, each "a" and "of" on the page would only hide it.
  const whole = found.some(({ texts, phrases }) => phrases.length && isHere(texts[0]));
  const marks = found.flatMap(({ texts, phrases, matches }) =>
    mark(texts, merged(whole ? phrases : matches))
  );
  show(marks.filter(isHere));
}

/** A heading's place runs on to the next of its rank or above.
 * @type {(target: HTMLElement) => (node: Node) => boolean} */
function placeOf(target) {
  if (!/^H\d$/.test(target.tagName)) return (node) => target.contains(node);
  const headings = [...document.querySelectorAll("h1, h2, h3, h4")];
  const next = headings.slice(headings.indexOf(target) + 1)
    .find(({ tagName }) => tagName <= target.tagName);
  /** @type {(node: Node, other: Node) => boolean} */
  const follows = (node, other) =>
    !!(other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING);
  return (node) => follows(node, target) && !(next && follows(node, next));
}

/** @param {HTMLElement} article */
function blocksIn(article) {
  /** @type {Text[][]} */
  const blocks = [];
  const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
  let last = null;
  while (walker.nextNode()) {
    const text = /** @type {Text} */ (walker.currentNode);
    const parent = /** @type {HTMLElement} */ (text.parentElement);
    // Of a word that is there in both spellings, only the one that shows is read.
    if (parent.closest(NOT_READING) || parent.hidden && parent.matches("span")) continue;
    const block = parent.closest(BLOCK);
    if (block !== last) blocks.push([]);
    blocks[blocks.length - 1].push(text);
    last = block;
  }
  return blocks;
}

/** @type {(text: Text) => Run} */
function runOf({ data, parentElement: parent }) {
  const other = parent?.matches("ins[data-editorial]")
    ? parent.previousSibling?.textContent
    : parent?.dataset.modern ?? parent?.dataset.emended;
  return other ? [data, other] : data;
}

/** The spans count the characters of all the texts together.
 * @type {(texts: Text[], spans: Span[]) => HTMLElement[]} */
function mark(texts, spans) {
  let at = 0;
  return texts.flatMap((text) => {
    const from = at, to = at += text.length;
    // From the end, so that the places of the earlier words hold.
    return spans.filter(({ start, end }) => start < to && from < end).reverse().map((span) => {
      const range = new Range(), made = element("mark", { class: "sought" });
      range.setStart(text, Math.max(span.start, from) - from);
      range.setEnd(text, Math.min(span.end, to) - from);
      range.surroundContents(made);
      return made;
    }).reverse();
  });
}

/** The words may be folded away, or a screen or more below the start of their place.
 * @type {(marks: HTMLElement[]) => void} */
function show(marks) {
  const first = marks.find((each) => each.offsetParent && !foldOver(each)) ?? marks[0];
  if (first) reveal(first);
  if (first && first.getBoundingClientRect().bottom > innerHeight * 0.8) {
    first.scrollIntoView({ block: "center", behavior: "instant" });
  }
}

/** @type {(marked: HTMLElement) => HTMLDetailsElement | null} */
const foldOver = (marked) =>
  marked.closest("details:not([open]) > :not(summary)")?.closest("details:not([open])") ?? null;
