// The booklet: draws the choice as a form, and as the pages that will be printed.

import { all, element, one } from "../common/dom.js";
import { copyButton } from "../common/dialog.js";
import { firstFew } from "../common/query.js";
import { bookletQuery, choiceIn, jointKit, playersAt } from "./booklet-choice.js";
import { withReading } from "./catalogue.js";
import { catalogue, say, switches } from "./fields.js";
import { fetchCard, underReadings } from "./rule-card.js";

const { games } = catalogue;
const ticks = /** @type {HTMLInputElement[]} */ (all("[name=games]"));
const titleField = /** @type {HTMLInputElement} */ (one("[name=title]"));
const playersField = /** @type {HTMLSelectElement} */ (one("[name=players]"));
const { choice, unread } = choiceIn(location.search, games);
/** @type {Map<string, HTMLElement | "coming" | "failed">} */
const cards = new Map();

function changed() {
  say("[data-unread]", "");
  draw();
  history.replaceState(null, "", `?${bookletQuery(choice)}`);
}

/** @param {string} id */
function addReadings(id) {
  const game = games[id];
  const cruxes = switches(id, game, choice.games[id], (crux, reading) => {
    choice.games[id] = withReading(game, choice.games[id], crux, reading) ?? {};
    changed();
  });
  if (!cruxes.length) return;
  const open = Object.keys(choice.games[id]).length > 0;
  const summary = element("summary", {}, `Readings of ${game.title}`);
  one("[data-readings]").append(
    element("details", { class: "fold", "data-of": id, open }, summary, ...cruxes),
  );
}

/** @param {string} id */
async function fetchAndDraw(id) {
  cards.set(id, "coming");
  cards.set(id, await fetchCard(id, games[id]).catch(() => /** @type {const} */ ("failed")));
  draw();
}

function draw() {
  const chosen = Object.keys(choice.games);
  for (const id of chosen) if (!cards.has(id)) fetchAndDraw(id);
  const ready = chosen.flatMap((id) => {
    const card = cards.get(id);
    return typeof card === "object" ? [underReadings(card, games[id], choice.games[id])] : [];
  });
  const failed = chosen.filter((id) => cards.get(id) === "failed").map((id) => games[id].title);
  const whole = chosen.length > 0 && ready.length === chosen.length;
  one("[data-cards]").replaceChildren(...ready);
  drawFirstPage();
  one("[data-booklet]").hidden = !chosen.length;
  one("[data-readings-part]").hidden = !one("[data-readings]").childElementCount;
  one("[data-print]").toggleAttribute("disabled", !whole);
  one("[data-retry]").hidden = !failed.length;
  one("[data-status]").textContent = status(chosen.length, whole, failed);
}

/** @type {(count: number, whole: boolean, failed: string[]) => string} */
function status(count, whole, failed) {
  if (failed.length) return `We could not fetch ${failed.join(", ")}. Check the connection.`;
  if (whole) return `The booklet is ready below, with ${count} ${count > 1 ? "games" : "game"}.`;
  return count ? "Fetching the rule cards…" : "Tick at least one game.";
}

function drawFirstPage() {
  one("[data-title]").textContent = choice.title.trim() || titleField.placeholder;
  const contents = Object.entries(choice.games).map(([id, readings]) => {
    const { title, summary } = games[id];
    const players = playersAt(games[id], readings, choice.players);
    return element("li", {}, element("b", {}, title), `, with kit for ${players}. ${summary}`);
  });
  one("[data-contents]").replaceChildren(...contents);
  const rows = jointKit(choice, catalogue).map(({ name, inTurn, atOnce, games }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name[0].toUpperCase() + name.slice(1)),
      ...[inTurn, atOnce, games.join(", ")].map((cell) => element("td", {}, String(cell))),
    )
  );
  one("[data-kit]").replaceChildren(...rows);
}

for (const tick of ticks) {
  const id = tick.value;
  tick.checked = id in choice.games;
  tick.addEventListener("change", () => {
    if (tick.checked) {
      choice.games[id] = {};
      addReadings(id);
    } else {
      delete choice.games[id];
      document.querySelector(`[data-readings] [data-of="${id}"]`)?.remove();
    }
    changed();
  });
}
titleField.addEventListener("input", () => {
  choice.title = titleField.value;
  changed();
});
playersField.addEventListener("change", () => {
  choice.players = Number(playersField.value);
  changed();
});
one("[data-retry]").addEventListener("click", () => {
  for (const [id, card] of cards) if (card === "failed") cards.delete(id);
  draw();
});
one("[data-choices]").addEventListener("submit", (event) => event.preventDefault());
one("[data-actions]").append(copyButton("Copy its link", () => location.href));

titleField.value = choice.title;
playersField.value = String(choice.players);
Object.keys(choice.games).forEach(addReadings);
say("[data-unread]", firstFew(unread));
draw();
