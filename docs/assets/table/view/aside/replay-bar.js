// The bar that steps back and forward through a game.

/** @import { Controller } from "../controller.js" */
import { all, one } from "../../../common/dom.js";
import { movesOf } from "../../game/record.js";
import { replay, seek, stepBy } from "../../game/replay.js";
import { leave } from "../../game/returning.js";
import { showCloth } from "../panes.js";

/** @param {Controller} controller */
export function connectReplay(controller) {
  const bar = one("[data-replay]");
  /** @type {HTMLInputElement} */
  const slider = one("input", bar);

  one("[data-begin-replay]").addEventListener("click", async () => {
    if (!controller.may.replay) return;
    showCloth();
    await controller.take(replay);
    slider.focus();
  });
  slider.addEventListener("change", () => controller.take(seek(slider.valueAsNumber)));
  for (const step of all("[data-step]", bar)) {
    step.addEventListener("click", () => controller.take(stepBy(Number(step.dataset.step))));
  }
  one("[data-leave]", bar).addEventListener("click", () => {
    showCloth();
    controller.take(leave);
  });

  controller.addEventListener("change", () => {
    const { mode, shown, own } = controller.state;
    bar.hidden = mode.kind !== "replaying" || !shown;
    if (mode.kind !== "replaying" || !shown) return;
    const [at, of] = [shown.game, mode.game].map((game) => movesOf(game).length);
    slider.max = String(of);
    slider.setAttribute("aria-valuetext", `Move ${at} of ${of}`);
    if (controller.status !== "busy") slider.valueAsNumber = at;
    one("output", bar).textContent = `${at} of ${of}`;
    one("[data-leave]", bar).hidden = mode.brought && !own;
  });
}
