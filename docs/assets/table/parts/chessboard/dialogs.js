// What the chess-board asks or shows in a dialog.

/** @import { Scene } from "../../types.js" */
/** @import { DrawnBoard } from "../../types/chessboard.js" */
import { element } from "../../../common/dom.js";
import { ask, button, openDialog, saveAs } from "../../../common/dialog.js";

const MEN = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

/** @type {(way: string, colour: string, scene: Scene) => void} */
export function choosePromotion(way, colour, { view, play }) {
  const choices = Object.entries(MEN).map(([letter, name]) => {
    const allowed = view.legal_moves.includes(way + letter);
    return element(
      "button",
      { value: way + letter, class: !allowed && "forbidden", autofocus: allowed },
      element("i", { "data-man": `${colour} ${name}` }),
      name,
      !allowed && element("span", { class: "unseen" }, " (forbidden)"),
    );
  });
  const men = element("div", { class: "promotions" }, ...choices);
  ask("Make the Pawn a…", play, men, element("button", {}, "Cancel"));
}

/** @param {Scene} scene */
export function confirmGivingOver({ play }) {
  const yes = element("button", { class: "chief", value: "give over" }, "Resign");
  ask("Resign, and lose the game?", play, yes, element("button", { autofocus: true }, "Play on"));
}

/** @param {DrawnBoard} board */
export function showRecord({ fen, pgn, pgn_note: note }) {
  /** @type {(label: string, text: string, rows: number) => HTMLElement} */
  const field = (label, text, rows) =>
    element(
      "label",
      { class: "field long" },
      label,
      element("textarea", { readonly: true, rows }, text),
    );
  openDialog(
    "This game",
    field("The position, as FEN", fen, 2),
    field("The moves, as PGN", pgn, 11),
    Boolean(note) && element("p", { "data-pgn-note": true }, note),
    button("Download the PGN", () => saveAs("chess.pgn", pgn)),
  );
}
