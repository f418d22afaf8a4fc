// Links to a position, and game files.

/** @import { Seat, Shared, Shown } from "../../types/messages.js" */
/** @import { Controller } from "../controller.js" */
import { citing } from "../../../cite/dialog.js";
import { thisPage } from "../../../cite/item.js";
import { element } from "../../../common/dom.js";
import { ask, copyButton, openDialog, saveAs } from "../../../common/dialog.js";
import { movesOf } from "../../game/record.js";
import { openFile, reseat } from "../../game/replay.js";
import { Refusal } from "../../game/state.js";
import { showCloth } from "../panes.js";
import { SEAT_LABELS } from "../cloth/setting.js";

// The engine's own limit is in characters; this spares it a file that is far beyond that.
const LARGEST_FILE = 5_000_000;

/** @type {(controller: Controller, use: (shared: Shared, moves: number) => void) => void} */
function share(controller, use) {
  controller.take(async ({ shown }, { ask }) => {
    const game = shown?.game;
    if (game) use(await ask("shared", { do: "share", game }), movesOf(game).length);
    return {};
  });
}

/** @param {Controller} controller */
export function offerLink(controller) {
  share(controller, (shared, moves) => {
    const { edition, title } = thisPage();
    const path = `games/${controller.config.game}/`;
    const link = `${edition.address || controller.root.href}${path}#${shared.link}`;
    const field = { type: "text", readonly: true, value: link, "aria-label": "Link" };
    const part = `${title}, a game at move ${moves}`;
    openDialog(
      "Link to this position",
      element(
        "p",
        { class: "caution" },
        "The link holds the whole deal: it reveals all hands, and the luck to come.",
      ),
      element(
        "p",
        { class: "copyable" },
        element("input", { ...field, "data-position-link": true }),
        copyButton("Copy link", () => link),
      ),
      element("p", {}, "To cite it:"),
      ...citing({ edition, work: null, part, path: `${path}#${shared.link}` }),
    );
  });
}

/** @param {Controller} controller */
export function download(controller) {
  const { game } = controller.config;
  share(controller, ({ file }, moves) => saveAs(`${game}-move-${moves}.json`, file));
}

/** @param {Controller} controller @param {File} file */
export function upload(controller, file) {
  showCloth();
  controller.take(async (state, world) => {
    if (file.size <= LARGEST_FILE) return openFile(await file.text())(state, world);
    throw new Refusal(
      `That file is too large to be a game: the limit is ${LARGEST_FILE / 1e6} MB.`,
    );
  });
}

/** Ask who sat where, in a file that does not say. @param {Controller} controller @param {Shown} shown */
export function chooseSeats(controller, { view, game }) {
  const fields = game.seats.map((seat, number) => {
    const choices = Object.entries(SEAT_LABELS).map(([value, label]) =>
      element("option", { value, selected: value === seat }, label)
    );
    return /** @type {HTMLSelectElement} */ (element("select", { name: number + 1 }, ...choices));
  });
  ask(
    "Who sat where?",
    () => controller.take(reseat(fields.map((field) => /** @type {Seat} */ (field.value)))),
    ...fields.map((field, seat) => element("label", { class: "field" }, view.names[seat], field)),
    element(
      "p",
      { class: "sheet-actions" },
      element("button", { class: "chief", value: "seats" }, "Take these seats"),
      " ",
      element("button", {}, "Cancel"),
    ),
  );
}
