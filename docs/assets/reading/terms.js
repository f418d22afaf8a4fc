// Opens a glossary term's definition in place. Without this script a term is an ordinary link.

import { aimedAt, all, element, onNewWidth } from "../common/dom.js";

const MARGIN = 8;
const LINGER_MS = 250;

const definitions = new Map(
  /** @type {HTMLTemplateElement[]} */ (all("template#definitions"))
    .flatMap((template) => all("[data-defines]", template.content))
    .map((definition) => [definition.dataset.defines, definition]),
);
const card = element("div", { class: "definition", id: "definition", role: "note", hidden: true });
document.body.append(card);

/** @type {HTMLElement | null} */
let openTerm = null;
// A definition opened by tap or key stays until it is dismissed.
let pinned = false;
let closing = 0;

/** @param {HTMLElement} term */
function open(term) {
  close();
  const entry = element(
    "a",
    { href: term.getAttribute("href") ?? term.dataset.entry },
    "Full entry",
  );
  const definition = definitions.get(term.dataset.term)?.cloneNode(true);
  card.replaceChildren(element("div", { id: "definition-words" }, definition), entry);
  card.hidden = false;
  openTerm = term;
  term.setAttribute("aria-describedby", "definition-words");

  const word = term.getClientRects()[0];
  const { offsetWidth: width, offsetHeight: height } = card;
  const room = document.documentElement.clientWidth - width - MARGIN;
  const below = word.bottom + height + 8 * MARGIN < innerHeight;
  card.style.left = `${Math.max(MARGIN, Math.min(word.left - 2 * MARGIN, room))}px`;
  card.style.top = `${scrollY + (below ? word.bottom + 4 : word.top - height - 4)}px`;
}

function close() {
  clearTimeout(closing);
  openTerm?.removeAttribute("aria-describedby");
  card.hidden = true;
  openTerm = null;
  pinned = false;
}

// Its term has moved, and it might lie beyond the edge.
onNewWidth(close);

document.addEventListener("click", (event) => {
  const term = aimedAt(event, "[data-term]");
  if (!term) {
    if (!aimedAt(event, ".definition")) close();
  } else if (!(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    if (pinned && term === openTerm) return close();
    open(term);
    pinned = true;
  }
});

document.addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse" || pinned) return;
  const term = aimedAt(event, "[data-term]");
  clearTimeout(closing);
  if (term) open(term);
  else if (!aimedAt(event, ".definition")) closing = setTimeout(close, LINGER_MS);
});

document.addEventListener("focusin", (event) => {
  const term = aimedAt(event, "a.term:focus-visible");
  if (term && term !== openTerm) open(term);
  else if (!term && !aimedAt(event, "a.term, .definition")) close();
});

document.addEventListener("keydown", (event) => {
  if (!openTerm) return;
  const inCard = card.contains(document.activeElement);
  if (event.key === "Escape") {
    if (inCard) openTerm.focus();
    close();
  } else if (event.key === "Tab" && inCard) {
    // The card is last in the page; tabbing out of it goes on from the term.
    openTerm.focus();
    close();
    if (event.shiftKey) event.preventDefault();
  } else if (event.key === "Tab" && pinned && !event.shiftKey) {
    event.preventDefault();
    card.querySelector("a")?.focus();
  }
});
