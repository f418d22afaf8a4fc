// The bar that steps back and forward through a game.

/** @import { Director } from "./director.js" */
import { all, one } from "../dom.js";
import { showCloth } from "./panes.js";

/** @param {Director} director */
export function connectReplay(director) {
  const bar = one("[data-replay]");
  /** @type {HTMLInputElement} */
  const slider = one("input", bar);
  /** @param {number | null} move */
  const seek = (move) => director.run({ do: "seek", move }, { visit: true });

  const begin = one("[data-begin-replay]");
  begin.addEventListener("click", async () => {
    if (begin.ariaDisabled === "true") return;
    showCloth();
    await seek(null);
    slider.focus();
  });
  slider.addEventListener("change", () => seek(slider.valueAsNumber));
  for (const step of all("[data-step]", bar)) {
    step.addEventListener("click", () => {
      const { at, of } = director.showing?.replay ?? { at: 0, of: 0 };
      const move = at + Number(step.dataset.step);
      if (move >= 0 && move <= of) seek(move);
    });
  }
  one("[data-leave]", bar).addEventListener("click", () => {
    if (director.keeper.current) director.returnTo(director.keeper.current);
  });

  director.addEventListener("change", () => {
    const replay = director.showing?.replay;
    bar.hidden = !replay;
    if (!replay) return;
    slider.max = String(replay.of);
    slider.ariaValueText = `Move ${replay.at} of ${replay.of}`;
    if (director.state !== "busy") slider.valueAsNumber = replay.at;
    one("output", bar).textContent = `${replay.at} of ${replay.of}`;
    one("[data-leave]", bar).hidden = !director.keeper.current;
  });
}
