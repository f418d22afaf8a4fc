// Connects a game page's controls to its table.

/** @import { Setup } from "./types.js" */
import { all, one } from "../dom.js";
import { Choices } from "./choices.js";
import { Director } from "./director.js";
import { Lights } from "./lights.js";
import { Log } from "./log.js";
import { showPane } from "./panes.js";
import { restore } from "./saved.js";

const table = one("[data-table]");
/** @type {Setup} */
const setup = JSON.parse(one("[data-setup]").textContent ?? "");

const lights = new Lights(setup, (rule) => {
  showPane("read");
  rule.scrollIntoView({ block: "center" });
});
const director = new Director(table, setup, new Log(lights));
const choices = new Choices(setup, { onBegin: begin, onReread: reread });

function begin() {
  // A seed in the address gives a whole class the same first game.
  const asked = director.showing ? null : new URLSearchParams(location.search).get("seed");
  const seed = asked && /^\d{1,15}$/.test(asked) ? Number(asked) : null;
  director.open({ do: "start", game: setup.game, seed, ...choices.game });
}

function reread() {
  if (director.showing) director.open({ do: "reread", readings: choices.readings });
  else if (director.state === "loading") begin();
}

director.addEventListener("again", begin);
director.addEventListener("change", () => director.showing && choices.match(director.showing));

const controls = {
  "[data-start]": begin,
  "[data-retry]": () => director.retry(),
  "[data-hint]": () => director.hint(),
  "[data-auto]": () => director.auto(),
  "[data-undo]": () => director.undo(),
};
for (const [selector, action] of Object.entries(controls)) {
  const control = one(selector);
  control.addEventListener("click", () => control.ariaDisabled !== "true" && action());
}
for (const button of all("[data-show-pane]")) {
  button.addEventListener("click", () => showPane(button.dataset.showPane ?? ""));
}

const saved = restore(setup.game);
const invited = location.hash === "#play";
if (invited) showPane("play");
if (saved) director.open({ do: "resume", ...saved });
else if (invited) begin();
