// Connects a game page's controls to its table.

/** @import { Setup, Showing } from "./types.js" */
import { aimedAt, one } from "../dom.js";
import { Choices } from "./choices.js";
import { Director } from "./director.js";
import { Guide } from "./guide.js";
import { Lights } from "./lights.js";
import { Log } from "./log.js";
import { showCloth, showPane } from "./panes.js";
import { connectReplay } from "./replay.js";
import { offerLink, offerSavedGames, openLink } from "./sharing.js";
import { speak } from "./speech.js";

/** @type {Setup} */
const setup = JSON.parse(one("[data-setup]").textContent ?? "");

const lights = new Lights(setup, (rule) => {
  showPane("read");
  rule.scrollIntoView({ block: "center" });
});
const director = new Director(one("[data-table]"), setup, new Log(lights));
const guide = new Guide(director, setup.lesson);
const choices = new Choices(setup, { onBegin: beginInSight, onReread: reread });
const { keeper } = director;

/** Say that the game before is not lost. @param {string} text */
function setAside(text) {
  const back = keeper.list().some((kept) => kept.key === keeper.current?.key && !kept.over);
  if (back) director.log.say({ text, rule: null }, director.wayBack("Go back to it"));
}

function begin() {
  // A seed in the address gives a whole class the same first game.
  const asked = keeper.current ? null : new URLSearchParams(location.search).get("seed");
  const seed = asked && /^\d{1,15}$/.test(asked) ? Number(asked) : null;
  const onAccepted = () => {
    setAside("The last game is set aside.");
    keeper.branch();
  };
  director.open({ do: "start", game: setup.game, seed, ...choices.game }, { onAccepted });
}

function beginInSight() {
  // A closing dialog hands the focus back to the button that opened it, so wait for that.
  setTimeout(showCloth);
  begin();
}

function reread() {
  /** @param {Showing} showing */
  const onAccepted = ({ lost, replay }) => {
    if (!lost) return;
    const parts = "Under this reading the game parts from the old one";
    if (replay) director.log.say({ text: `${parts} at move ${replay.of + 1}.`, rule: null });
    else setAside(`${parts} here. That is set aside.`);
  };
  const request = { do: "reread", readings: choices.readings };
  if (director.showing) director.open(request, { onAccepted, visit: director.visiting });
  else if (director.state === "loading") begin();
}

director.addEventListener("again", begin);
director.addEventListener("change", () => {
  const { showing, visiting, state } = director;
  if (showing && state !== "loading") choices.match(showing, visiting);
  // Once a linked game is played on, a reload should find that, not the link.
  if (showing && !visiting && location.hash.startsWith("#game=")) {
    history.replaceState(null, "", location.pathname + location.search);
  }
});
connectReplay(director);

const unfinished = keeper.list().find((kept) => !kept.over);
one("[data-continue]").hidden = !unfinished;

/** @type {Record<string, (value: string) => unknown>} */
const controls = {
  start: beginInSight,
  continue: () => unfinished && director.returnTo(unfinished),
  retry: () => director.retry(),
  hint: () => director.hint(),
  auto: () => director.auto(),
  undo: () => director.run({ do: "undo" }, { onAccepted: () => speak("Taken back.") }),
  link: () => offerLink(director),
  "saved-games": () => offerSavedGames(director),
  "show-pane": showPane,
  "show-cloth": showCloth,
  show: (rule) => guide.show(rule),
  contrast: (key) => guide.contrast(key),
  learn: () => guide.learn(),
};
document.addEventListener("click", (event) => {
  for (const [name, action] of Object.entries(controls)) {
    const control = aimedAt(event, `[data-${name}]`);
    if (!control || control.ariaDisabled === "true") continue;
    event.preventDefault();
    action(control.getAttribute(`data-${name}`) ?? "");
  }
});

addEventListener("hashchange", () => openLink(director));
const invited = location.hash === "#play";
if (invited) showPane("play");
if (!openLink(director)) {
  if (keeper.current) director.resume(keeper.current);
  else if (invited) begin();
}
