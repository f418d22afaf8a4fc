// What the cloth says, and offers, once the frames have been shown.

/** @import { Shown } from "../../types/messages.js" */
/** @import { Prompt } from "./prompt.js" */
import { listed } from "../../../common/words.js";
import { question } from "./prompt.js";

/**
 * @param {Shown} shown
 * @param {{uncover: () => void, playOn: (() => void) | null, again: () => void}} actions
 * @returns {Prompt}
 */
export function promptFor(
  { view, waiting_for, game, frames, outcome },
  { uncover, playOn, again },
) {
  const acting = view.to_act;
  const name = view.names[acting ?? 0];
  const alone = game.seats.filter((seat) => seat === "person").length === 1;
  if (waiting_for === "person") {
    return { acting, words: `${alone ? "Your" : `${name}’s`} turn. ${question(view)}` };
  }
  if (waiting_for === "cover") {
    const label = `I am ${name}: show my cards`;
    const words = `Pass the screen to ${name}.`;
    return { acting, words, button: { label, does: "uncover", press: uncover } };
  }
  if (waiting_for === "computer") {
    // The last thing that happened stays in words until the computer has its move.
    const words = frames.at(-1)?.line.text ?? `It is ${name}’s turn.`;
    if (!playOn) return { acting, words };
    return { acting, words, button: { label: "Play on from here", does: "go-on", press: playOn } };
  }
  const winners = view.winners.map((seat) =>
    alone && game.seats[seat] === "person" ? "you" : view.names[seat]
  );
  const result = winners.length ? `${listed(winners)} won` : "it is a draw";
  const words = `The game is over: ${result}.`;
  return { words, outcome, button: { label: "Play again", does: "again", press: again } };
}
