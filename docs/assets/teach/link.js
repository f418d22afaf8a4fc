// The link maker: draws the choice as a form, and as a link with its code.

/** @import { Option, Seat } from "../common/setting.js" */
import { all, element, one } from "../common/dom.js";
import { copyButton } from "../common/dialog.js";
import { firstFew } from "../common/query.js";
import { ROOT } from "../common/site.js";
import { withReading } from "./catalogue.js";
import { catalogue, options, say, switches } from "./fields.js";
import { choiceIn, refusal, seated, SEATS, tableQuery, usualChoice } from "./link-choice.js";
import { codeFor, codeImage } from "./qr.js";

const { games } = catalogue;
const gameField = /** @type {HTMLSelectElement} */ (one("[name=game]"));
const countField = /** @type {HTMLSelectElement} */ (one("[name=count]"));
const seedField = /** @type {HTMLInputElement} */ (one("[name=seed]"));
const positionField = /** @type {HTMLInputElement} */ (one("[name=position]"));
const room = /** @type {HTMLDialogElement} */ (one("dialog.for-the-room"));

const newSeed = () => String(1 + Math.floor(Math.random() * 9999));
const opened = choiceIn(location.search || `seed=${newSeed()}`, games);
let { choice } = opened;

const link = () =>
  `${ROOT}games/${choice.game}/${choice.alone ? "table/" : ""}?${tableQuery(choice)}#play`;

/** @param {Partial<typeof choice>} changes */
function change(changes) {
  choice = { ...choice, ...changes };
  say("[data-unread]", "");
  drawLink();
  const opens = choice.alone ? "&opens=table" : "";
  history.replaceState(null, "", `?game=${choice.game}&${tableQuery(choice)}${opens}`);
}

function drawGame() {
  const game = games[choice.game];
  gameField.value = choice.game;
  seedField.value = choice.seed;
  say("[data-summary]", game.summary);
  say("[data-caution]", game.caution);
  const counts = Object.fromEntries(game.players.map((count) => [count, String(count)]));
  countField.replaceChildren(...options(counts, String(choice.seats.length)));
  const cruxes = switches(choice.game, game, choice.readings, (crux, reading) => {
    change({ readings: withReading(game, choice.readings, crux, reading) ?? {} });
  });
  one("[data-readings]").replaceChildren(...cruxes);
  one("[data-readings-part]").hidden = !cruxes.length;
  const agreed = Object.entries(game.options).map(([id, option]) => optionField(id, option));
  one("[data-options]").replaceChildren(...agreed);
  positionField.value = choice.position ?? "";
  positionField.placeholder = game.opening ?? "";
  one("[data-position]").hidden = !game.opening;
  one("[data-agreed-part]").hidden = !agreed.length && !game.opening;
  drawSeats();
}

/** @type {(id: string, option: Option) => HTMLElement} */
function optionField(id, { label, default: usual, least: min, most: max }) {
  const chosen = choice.options[id];
  const marks = typeof usual === "boolean"
    ? { type: "checkbox", checked: chosen ?? usual }
    : { type: "number", min, max, value: chosen, placeholder: usual ?? "one each" };
  const field = /** @type {HTMLInputElement} */ (element("input", marks));
  field.addEventListener("input", () => {
    const value = field.type === "checkbox" ? field.checked : field.valueAsNumber;
    const { [id]: _, ...others } = choice.options;
    change({
      options: Number.isNaN(value) || value === usual ? others : { ...others, [id]: value },
    });
  });
  return element("label", { class: "choice" }, label, field);
}

function drawSeats() {
  const labels = choice.seats.map((held, seat) => {
    const field = /** @type {HTMLSelectElement} */ (element("select", {}, ...options(SEATS, held)));
    field.addEventListener("change", () => {
      change({ seats: choice.seats.with(seat, /** @type {Seat} */ (field.value)) });
    });
    return element("label", { class: "choice" }, games[choice.game].names[seat], field);
  });
  one("[data-seats]").replaceChildren(...labels);
}

function drawLink() {
  const { title } = games[choice.game];
  const why = refusal(choice, games[choice.game]);
  say("[data-refusal]", why);
  one("[data-made]").hidden = Boolean(why);
  if (why) return;
  Object.assign(one("[data-link]"), { href: link(), textContent: link() });
  Object.assign(one("[data-save]"), { href: codeFor(link()), download: `${choice.game}-qr.svg` });
  for (const place of ["[data-code]", "[data-large]"]) {
    one(place).replaceChildren(codeImage(link(), `this table of ${title}`));
  }
  say("[data-title]", `Scan to play ${title}`);
}

gameField.addEventListener("change", () => {
  change(usualChoice(gameField.value, games[gameField.value], choice));
  drawGame();
});
countField.addEventListener("change", () => {
  change({ seats: seated(Number(countField.value), choice.seats) });
  drawSeats();
});
for (const radio of /** @type {HTMLInputElement[]} */ (all("[name=opens]"))) {
  const alone = radio.value === "table";
  radio.checked = alone === choice.alone;
  radio.addEventListener("change", () => change({ alone }));
}
seedField.addEventListener("input", () => change({ seed: seedField.value }));
positionField.addEventListener("input", () => {
  change({ position: positionField.value.trim() || null });
});
one("[data-new-seed]").addEventListener("click", () => {
  seedField.value = newSeed();
  change({ seed: seedField.value });
});
one("[data-choices]").addEventListener("submit", (event) => event.preventDefault());
one("[data-enlarge]").addEventListener("click", () => room.showModal());
one("[data-actions]").prepend(copyButton("Copy the link", link));
one("[data-local]").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

say("[data-unread]", firstFew(opened.unread));
drawGame();
drawLink();
