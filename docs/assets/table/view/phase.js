// Draws the table's phase: the curtain that stands for a game, and which controls can be used.

/** @import { Phase } from "../game/phase.js" */
/** @import { Store } from "../game/store.js" */
import { mark, one } from "../../common/dom.js";
import { may } from "../game/phase.js";
import { gameOnTable } from "../game/state.js";
import { settingInWords } from "./cloth/setting.js";

/** The table's `data-state`, which outside tools rely on. @type {Record<Phase, string>} */
const STATES = {
  idle: "idle",
  loading: "loading",
  thinking: "busy",
  showing: "busy",
  paused: "ready",
  covered: "ready",
  waiting: "ready",
  over: "over",
  failed: "error",
};

/** @param {Store} store */
export function drawPhase({ state, saved, config }) {
  const { phase, failure, choices } = state;
  const table = one("[data-table]");
  mark(table, "data-state", STATES[phase]);
  mark(table, "data-seats", (gameOnTable(state) ?? choices).seats.join(" "));
  const { auto, hint, undo, replay, share } = may(state);
  const enabled = { auto, hint, undo, "begin-replay": replay, link: share };
  for (const [control, isEnabled] of Object.entries(enabled)) {
    // Not `disabled`, which would throw a keyboard player's focus off the control at each turn.
    mark(one(`[data-${control}]`), "aria-disabled", String(!isEnabled));
  }
  if (phase === "idle") {
    one("[data-continue]").hidden = !saved.last();
    one("[data-setting]").textContent = settingInWords(choices, config);
  }
  if (failure) {
    const kept = state.own ? "Your game is kept." : "You can still read the text.";
    one("[data-failure]").textContent = `The game could not run. ${failure.cause} ${kept}`;
  }
  if (phase !== "thinking" && phase !== "showing") {
    one("[data-unsaved]").hidden = !(state.shown && saved.failing);
  }
}

/** @param {number} fraction */
export function drawProgress(fraction) {
  /** @type {HTMLProgressElement} */ (one("[data-curtain] progress")).value = fraction;
  const words = fraction < 1 ? "Loading the game…" : "Setting the table…";
  if (one("[data-loading]").textContent !== words) one("[data-loading]").textContent = words;
}
