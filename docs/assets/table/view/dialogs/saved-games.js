// The Saved games dialog.

/** @import { SavedGame } from "../../game/saved-games.js" */
/** @import { Controller } from "../controller.js" */
import { element, one } from "../../../common/dom.js";
import { button, openDialog } from "../../../common/dialog.js";
import { figure } from "../../../common/words.js";
import { fieldsOf, sameGame } from "../../game/record.js";
import { discard, open } from "../../game/returning.js";
import { showCloth } from "../panes.js";
import { rivalsInWords } from "../cloth/setting.js";
import { download, upload } from "./sharing.js";

const ORIGINS = {
  new: "Started here",
  link: "Played on from a link",
  file: "Played on from a file",
  replay: "Played on from a replay",
  reading: "Played on under another reading",
  demonstration: "Played on from a demonstration",
};

/** What tells a game from the others. @type {(kept: SavedGame, controller: Controller) => HTMLElement} */
function describe(kept, { config, state: { own } }) {
  const { seats, scores, at, origin } = kept;
  const { readings, moves } = fieldsOf(kept.record);
  const alone = seats.filter((seat) => seat === "person").length === 1;
  const players = seats.map((seat, number) => {
    const who = seat !== "person" ? ` (${seat})` : alone ? " (you)" : "";
    const score = scores ? `\u00a0${figure(scores[number])}` : "";
    return config.names[number] + who.replace(" ", "\u00a0") + score;
  });
  const rivals = rivalsInWords(readings, config);
  const state = own && sameGame(own, kept) ? "Your game" : kept.over ? "Finished" : "Unfinished";
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return element(
    "span",
    {},
    players.join(", "),
    element("small", {}, `${state}, at move ${moves.length}. ${ORIGINS[origin]}. ${when}.`),
    rivals.length > 0 && element("small", {}, rivals.join(" ")),
  );
}

/** @param {Controller} controller */
export function offerSavedGames(controller) {
  /** @param {SavedGame} kept */
  const entry = (kept) => {
    const resume = button("Open", () => {
      sheet.close();
      showCloth();
      controller.take(open(kept));
    });
    // The second press is on another button, so that a double tap cannot make both.
    const confirm = button("Really delete", () => {
      controller.take(discard(kept));
      row.remove();
      one("form button", sheet).focus();
    });
    const remove = button("Delete", (pressed) => {
      pressed.replaceWith(confirm);
      confirm.focus();
    });
    const row = element("li", {}, describe(kept, controller), resume, remove);
    return row;
  };

  const chooser =
    /** @type {HTMLInputElement} */ (element("input", { type: "file", "data-open-file": true }));
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (!file) return;
    sheet.close();
    upload(controller, file);
  });
  const save = button("Download this game", () => download(controller));

  const kept = controller.saved.list();
  const list = element("ul", { class: "saved" }, ...kept.map(entry));
  const sheet = openDialog(
    "Saved games",
    element(
      "p",
      {},
      kept.length ? "Kept in this browser:" : "No game is kept in this browser yet.",
    ),
    list,
    controller.may.share &&
      element("p", {}, save, element("small", {}, "The file reveals all hands.")),
    element("p", {}, element("label", {}, "Or open a game from a file: ", chooser)),
  );
}
