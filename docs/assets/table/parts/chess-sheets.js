// What the chess-board asks or shows in a dialog.

/** @import { Scene } from "../types.js" */
/** @import { Chessboard } from "./chessboard.js" */
import { element } from "../../dom.js";

const MEN = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

/**
 * @param {HTMLElement} root
 * @param {string} title
 * @param {HTMLElement[]} contents
 * @param {(move: string) => void} [play] Is given the value of the button pressed, if it has one.
 */
function open(root, title, contents, play) {
  const heading = element("p", { class: "sheet-title" }, title);
  const form = element("form", { method: "dialog" }, heading, ...contents);
  const sheet = /** @type {HTMLDialogElement} */ (
    element("dialog", { class: "sheet", "aria-label": title }, form)
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sheet.close();
    const move = event.submitter?.getAttribute("value");
    if (move) play?.(move);
  });
  sheet.addEventListener("close", () => sheet.remove());
  root.append(sheet);
  sheet.showModal();
}

/** @param {HTMLElement[]} controls */
const actions = (...controls) => element("p", { class: "sheet-actions" }, ...controls);

/** @type {(root: HTMLElement, way: string, colour: string, scene: Scene) => void} */
export function choosePromotion(root, way, colour, { view, play }) {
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
  const cancel = actions(element("button", {}, "Cancel"));
  open(root, "Make the Pawn a…", [element("div", { class: "men" }, ...choices), cancel], play);
}

/** @type {(root: HTMLElement, scene: Scene) => void} */
export function confirmGivingOver(root, { play }) {
  const yes = element("button", { class: "chief", value: "give over" }, "Give over");
  const no = element("button", { autofocus: true }, "Play on");
  open(root, "Give over the game?", [actions(yes, no)], play);
}

/** @type {(root: HTMLElement, board: Chessboard) => void} */
export function showRecord(root, { fen, pgn = "" }) {
  /** @type {(label: string, text: string, rows: number) => HTMLElement} */
  const field = (label, text, rows) =>
    element(
      "label",
      { class: "field long" },
      label,
      element("textarea", { readonly: true, rows }, text),
    );
  const href = `data:application/x-chess-pgn;charset=utf-8,${encodeURIComponent(pgn)}`;
  open(root, "This game", [
    field("The position, as FEN", fen, 2),
    field("The moves, as PGN", pgn, 11),
    actions(
      element("a", { href, download: "chess.pgn" }, "Download the PGN"),
      element("button", {}, "Done"),
    ),
  ]);
}
