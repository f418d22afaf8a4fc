// Answers a press that neither the engine nor a board will answer.

/** @import { Controller } from "../controller.js" */
import { aimedAt } from "../../../common/dom.js";
import { question } from "../cloth/prompt.js";
import { remark } from "../cloth/remark.js";

const EQUIPMENT = "[data-move], .pile, .card, .throwable";

/** @param {Controller} controller */
export function explainIdlePresses(controller) {
  // Captured, so that the table is judged as it was before the press.
  controller.table.addEventListener("click", (event) => {
    const control = aimedAt(event, '.controls [aria-disabled="true"]');
    const thing = aimedAt(event, EQUIPMENT);
    if (control) remark(whyDisabled(control, controller));
    else if (thing && !controller.may.move) remark(whyWait(controller));
    else if (thing && !thing.closest("[data-move]")) remark(whyNoMove(thing, controller));
  }, true);
}

/** @param {Controller} controller */
function whyWait({ status, state: { shown }, cloth }) {
  if (!shown) return "No game has begun yet.";
  if (status === "over") return "The game is over.";
  const button = cloth.root.querySelector("[data-go-on], [data-uncover]");
  return button ? `First press “${button.textContent}”.` : "It is not your turn yet.";
}

/** @param {HTMLElement} thing @param {Controller} controller */
function whyNoMove(thing, { state: { shown } }) {
  const why = thing.closest(".near .hand")
    ? "You cannot play a card just now."
    : thing.closest(".throwable")
    ? "There is nothing to throw just now."
    : "You cannot move that.";
  return `${why} ${question(shown?.view)}`;
}

/** @param {HTMLElement} control @param {Controller} controller */
function whyDisabled(control, controller) {
  const { shown, mode } = controller.state;
  if (mode.kind === "learning") return "This is not used in a lesson.";
  if (!shown || control.matches("[data-hint], [data-auto]")) return whyWait(controller);
  if (control.matches("[data-undo]") && !shown.person_has_moved) {
    return "You have made no move to take back.";
  }
  return "This game tests your memory, so you cannot go back until the deal ends.";
}
