// Marks the words that a search was for, in old spelling or new, and brings them into sight.

import { all, element, one } from "../common/dom.js";

const WORD = /[\p{L}\p{N}]+/gu;
// A shorter word would match the start of too many others.
const SHORTEST_PREFIX = 3;
const NOT_READING = "[data-table], dialog, script, style, svg, button, .rule-card-only";

/** @param {string} word */
const folded = (word) => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {string} query */
export function showFound(query) {
  const sought = folded(query).match(WORD) ?? [];
  /** @param {string} word */
  const matches = (word) =>
    sought.some((s) =>
      s.length < SHORTEST_PREFIX ? folded(word) === s : folded(word).startsWith(s)
    );

  const walker = document.createTreeWalker(one("main article"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    if (!text.parentElement?.closest(NOT_READING)) mark(text, matches);
  }

  // A heading or a long passage may begin a screen or more above the words.
  const target = document.getElementById(location.hash.slice(1));
  const first = target &&
    all("mark.sought").find((found) =>
      found.offsetParent && target.compareDocumentPosition(found) & Node.DOCUMENT_POSITION_FOLLOWING
    );
  const within = target?.matches("h1, h2, h3") || target?.contains(first ?? null);
  if (first && within && first.getBoundingClientRect().bottom > innerHeight * 0.8) {
    first.scrollIntoView({ block: "center", behavior: "instant" });
  }
}

/** @type {(text: Text, matches: (word: string) => boolean) => void} */
function mark(text, matches) {
  const { modern, emended } = text.parentElement?.dataset ?? {};
  const otherForm = (modern ?? emended ?? "").match(WORD)?.some(matches);
  // From the end, so that the places of the earlier words hold.
  for (const word of [...text.data.matchAll(WORD)].reverse()) {
    if (!otherForm && !matches(word[0])) continue;
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    range.surroundContents(element("mark", { class: "sought" }));
  }
}
