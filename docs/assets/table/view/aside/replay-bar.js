// The bar that steps back and forward through a game.

/** @import { Store } from "../../game/store.js" */
import { all, one } from "../../../common/dom.js";
import { may } from "../../game/phase.js";
import { movesOf } from "../../game/record.js";
import { replay, seek, stepBy } from "../../game/replay.js";
import { leave } from "../../game/returning.js";
import { showCloth } from "../panes.js";

/** @param {Store} store */
export function connectReplay(store) {
  const bar = one("[data-replay]");
  /** @type {HTMLInputElement} */
  const slider = one("input", bar);

  one("[data-begin-replay]").addEventListener("click", async () => {
    if (!may(store.state).replay) return;
    showCloth();
    await store.take(replay);
    slider.focus();
  });
  slider.addEventListener("change", () => store.take(seek(slider.valueAsNumber)));
  for (const step of all("[data-step]", bar)) {
    step.addEventListener("click", () => store.take(stepBy(Number(step.dataset.step))));
  }
  one("[data-leave]", bar).addEventListener("click", () => {
    showCloth();
    store.take(leave);
  });

  store.watch(() => {
    const { mode, shown, own } = store.state;
    bar.hidden = mode.kind !== "replaying" || !shown;
    if (mode.kind !== "replaying" || !shown) return;
    const [at, of] = [shown.game, mode.game].map((game) => movesOf(game).length);
    slider.max = String(of);
    slider.setAttribute("aria-valuetext", `Move ${at} of ${of}`);
    if (store.state.phase !== "thinking") slider.valueAsNumber = at;
    one("output", bar).textContent = `${at} of ${of}`;
    one("[data-leave]", bar).hidden = mode.brought && !own;
  });
}
