// The words of Show me, Show the difference and a lesson's steps.

/** @import { Notice } from "../../game/state.js" */
/** @import { Stage } from "../../types.js" */
import { element, one } from "../../../common/dom.js";
import { fieldsOf } from "../../game/record.js";
import { question } from "../cloth/prompt.js";
import { speak } from "./screen-reader.js";

/** @template K @typedef {Extract<Notice, {kind: K}>} Of */

/** @type {(...parts: (string | false | null)[]) => string} */
const joined = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(notice: Of<"rule">, stage: Stage) => string} */
export function ruleInWords({ rule, tried, leadIn }, stage) {
  const { cloth } = stage;
  if (tried) cloth.suggest(tried.move);
  const refused = tried && `“${cloth.labelOf(tried.move)}” is refused. ${tried.refusal}`;
  const says = taught(rule, stage);
  return joined(heading(stage), leadIn ?? "", refused, says, switchesAside(stage));
}

/** A wrong move adds to the explanation, and takes nothing from it.
 * @type {(notice: Of<"cue">, stage: Stage) => string} */
export function cueInWords({ rule, move, forbidden, missed, leadIn }, stage) {
  const { cloth, store: { state: { shown } } } = stage;
  const label = cloth.phraseFor(move);
  // The cue stands on the cloth, where no length of narration can push it out of sight.
  const asked = `${missed ? "Not that one. " : ""}${forbidden ? "Try" : "Your move"}: ${label}.`;
  // The game's own question says what the move is for: a card may be to discard, or to play.
  const purpose = `${question(shown?.view)} `;
  one("[data-prompt]").replaceChildren(purpose, element("b", { class: "cue" }, asked));
  cloth.suggest(move);
  speak(purpose + asked);
  return joined(heading(stage), leadIn, taught(rule, stage), switchesAside(stage));
}

/** The label of each side's reading. @type {(key: string, stage: Stage) => string[]} */
export function sidesOf(key, { store: { config } }) {
  const [crux, rival] = key.split(".");
  return [config.presets.default[crux], rival].map((id) => config.cruxes[crux][id]);
}

/** @type {(notice: Of<"contrast">, stage: Stage) => string} */
export function contrastInWords({ key, side, pair }, stage) {
  const { config } = stage.store;
  const [crux] = key.split(".");
  const labels = sidesOf(key, stage);
  const [first, second] = (pair[0].answers ? [1, 0] : [0, 1]).map((each) =>
    `“${labels[each]}”${each === side ? ", shown on the table" : ""}: ${pair[each].told}`
  );
  const told = `Under ${first} But under ${second}`;
  // The cloth and the log call this seat "You".
  const name = config.names[pair[side].seat];
  const seated = told.includes(name) && `You are ${name}.`;
  return joined(config.questions[crux], seated, told, switchesAside(stage, crux));
}

/** A lesson only teaches the rule. Show me, pressed beside the text, gives its sources too.
 * @type {(rule: string, stage: Stage) => string} */
const taught = (rule, { store: { config, state: { mode } } }) =>
  mode.kind === "learning" ? config.lessonWords[mode.step] : config.rules[rule].says;

/** @param {Stage} stage */
function heading({ store: { config, state: { mode } } }) {
  return mode.kind === "learning" && `Step ${mode.step + 1} of ${config.lesson.length}.`;
}

/** A recorded game has its own readings, which may not be the reader's.
 * @type {(stage: Stage, except?: string) => string} */
function switchesAside({ store: { config, state: { mode, choices } } }, except) {
  if (mode.kind === "playing") return "";
  const { readings } = fieldsOf(mode.game.record);
  const changes = Object.entries(readings)
    .filter(([crux, id]) => crux !== except && id !== choices.readings[crux])
    .map(([crux, id]) => [id, choices.readings[crux]].map((each) => config.cruxes[crux][each]))
    .map(([used, chosen]) => `“${used}” instead of “${chosen}”`);
  if (!changes.length) return "";
  return `Your readings are put aside until you leave: this uses ${changes.join(", and ")}.`;
}
