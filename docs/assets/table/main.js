// Connects a page's controls to its table.

/** @import { TableConfig } from "./types.js" */
/** @import { Step } from "./game/state.js" */
import { aimedAt, mark, one, onNewWidth } from "../common/dom.js";
import * as storage from "../common/storage.js";
import { contrast, demonstrate, learn } from "./game/guide.js";
import { begin, hint, undo } from "./game/playing.js";
import { goOnWithLast } from "./game/returning.js";
import { SavedGames } from "./game/saved-games.js";
import { gameOnTable } from "./game/state.js";
import { carryTheGame } from "./view/input/whole-window.js";
import { Controller } from "./view/controller.js";
import { offerSnippet } from "./view/dialogs/embedding.js";
import { Lights } from "./view/aside/lit-sentence.js";
import { followLocation } from "./view/input/address-bar.js";
import { Log } from "./view/aside/log.js";
import { openMenu } from "./view/dialogs/menu.js";
import { NewGame } from "./view/dialogs/new-game.js";
import { showCloth, showPane } from "./view/panes.js";
import { connectReplay } from "./view/aside/replay-bar.js";
import { offerSavedGames } from "./view/dialogs/saved-games.js";
import { settingInWords } from "./view/cloth/setting.js";
import { offerLink } from "./view/dialogs/sharing.js";
import { connectSwitches } from "./view/dialogs/readings.js";
import { guardAgainstTails } from "./view/input/double-presses.js";
import { TextBeside } from "./view/aside/text-beside.js";
import { explainIdlePresses } from "./view/input/idle-presses.js";
import { onReach } from "./worker/reach.js";

/** @type {TableConfig} */
const config = JSON.parse(one("[data-config]").textContent ?? "");
const table = one("[data-table]");
const saved = new SavedGames(config.game, storage);
const text = document.querySelector(".reading");
const lights = new Lights(config, text && new TextBeside(text));
const controller = new Controller(table, config, saved, new Log(lights));
const newGame = new NewGame(controller);

/** A step that lays another game on the cloth. @param {Step} step */
function inSight(step) {
  showCloth();
  controller.take(step);
}

/** @type {Record<string, () => void>} */
const dialogs = {
  menu: openMenu,
  "new-game": () => newGame.open(),
  readings: () => /** @type {HTMLDialogElement} */ (one('[data-dialog="readings"]')).showModal(),
};

/** @type {Record<string, (value: string) => unknown>} */
const controls = {
  start: () => inSight(begin()),
  continue: () => inSight(goOnWithLast),
  retry: () => controller.retry(),
  hint: () => controller.take(hint),
  auto: () => controller.auto(),
  undo: () => controller.take(undo),
  link: () => offerLink(controller),
  embed: () => offerSnippet(controller),
  open: (dialog) => dialogs[dialog](),
  "saved-games": () => offerSavedGames(controller),
  "show-pane": showPane,
  "show-cloth": showCloth,
  show: (rule) => inSight(demonstrate(rule)),
  contrast: (key) => inSight(contrast(key)),
  learn: () => inSight(learn()),
};
document.addEventListener("click", (event) => {
  for (const [name, action] of Object.entries(controls)) {
    const control = aimedAt(event, `[data-${name}]`);
    if (!control || control.getAttribute("aria-disabled") === "true") continue;
    event.preventDefault();
    action(control.getAttribute(`data-${name}`) ?? "");
  }
});

function drawControls() {
  const { state, status, may } = controller;
  mark(table, "data-seats", (gameOnTable(state) ?? state.choices).seats.join(" "));
  const { auto, hint, undo, replay, share } = may;
  const enabled = { auto, hint, undo, "begin-replay": replay, link: share };
  for (const [control, isEnabled] of Object.entries(enabled)) {
    // Not `disabled`, which would throw a keyboard player's focus off the control at each turn.
    mark(one(`[data-${control}]`), "aria-disabled", String(!isEnabled));
  }
  if (status === "idle") {
    one("[data-continue]").hidden = !saved.last();
    one("[data-setting]").textContent = settingInWords(state.choices, config);
  }
  one("[data-unsaved]").hidden = !(saved.failing && state.shown);
}
controller.addEventListener("change", drawControls);
addEventListener("storage", drawControls);
// As a phone is turned, a hand needs more or fewer rows, and a bowling green turns too.
onNewWidth(() => controller.redraw());

onReach(() => controller.connection.prepare());
guardAgainstTails();
explainIdlePresses(controller);
carryTheGame(controller);
connectSwitches(controller);
connectReplay(controller);
followLocation(controller);
