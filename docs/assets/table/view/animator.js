// Shows what the engine reported: each frame at the reader's pace, and the pauses between them.

/** @import { Outcome, Shown, View } from "../types/messages.js" */
/** @import { State } from "../game/state.js" */
/** @import { Prompt } from "./cloth/prompt.js" */
/** @import { Cloth } from "./cloth/cloth.js" */
/** @import { Log } from "./aside/log.js" */
import { standingsInWords } from "./cloth/outcome.js";
import { Pace } from "./dialogs/pace.js";
import { speak } from "./aside/screen-reader.js";

export class Animator {
  pace = new Pace();
  // Counts showings, so that one can tell that another has overtaken it.
  #showings = 0;
  /** @type {Prompt} */
  #prompt = { words: "" };

  /**
   * @param {Cloth} cloth
   * @param {Log} log
   * @param {(press: (() => void) | null) => void} onHold Told when the table stops for a button.
   */
  constructor(cloth, log, onHold) {
    this.cloth = cloth;
    this.log = log;
    this.onHold = onHold;
  }

  /** Abandon whatever is being shown. @returns {() => boolean} Whether that has happened again. */
  interrupt() {
    const showing = ++this.#showings;
    return () => showing !== this.#showings;
  }

  /**
   * @param {State & {shown: Shown}} state
   * @param {() => boolean} overtaken
   * @param {() => Promise<void>} [atMoment] Awaited after the first frame, in a demonstration.
   */
  async play({ shown, log: lines, follows, mode }, overtaken, atMoment) {
    const { cloth, log, pace } = this;
    const { frames, before } = shown;
    await cloth.parts.fetch([shown.view, before ?? shown.view, ...frames.map(({ view }) => view)]);
    if (overtaken()) return;
    cloth.people = shown.game.seats.flatMap((seat, number) => seat === "person" ? [number] : []);
    log.lights.readings = shown.view.readings;
    if (!follows) cloth.clear();
    log.rewrite(lines);
    if (before) this.draw(before, { words: atMoment ? "Watch…" : "" }, 0);
    if (before && atMoment) pace.shown(true);

    for (const [place, { view, line, outcome }] of frames.entries()) {
      if (outcome && !atMoment && mode.kind !== "replaying") {
        await this.#closeDeal(outcome, overtaken);
      }
      await pace.dwell();
      if (overtaken()) return;
      log.add(line);
      pace.shown(line.scored);
      // With no pauses nobody would see a frame, unless the table is to stop at it.
      const stopsHere = atMoment || frames[place + 1]?.outcome;
      if (pace.instant && !stopsHere) continue;
      await this.draw(view, { words: line.text });
      if (overtaken()) return;
      await atMoment?.();
      atMoment = undefined;
    }
  }

  /** People go on when they have read it; with none, it stays a while.
   * @param {Outcome} outcome @param {() => boolean} overtaken */
  async #closeDeal(outcome, overtaken) {
    const { view, people, nameOf } = this.cloth;
    if (!view) return;
    // If nothing scored, the last line of the log is what says why.
    const words = outcome.entries.length ? "The scores so far" : this.#prompt.words;
    if (people.length) {
      speak(`The scores so far: ${standingsInWords(outcome, nameOf)}`);
      return await this.hold("Continue", undefined, { words, outcome });
    }
    await this.pace.dwell();
    if (overtaken()) return;
    this.draw(view, { words, outcome }, 0);
    this.pace.shown(true, 1 + outcome.entries.length);
  }

  /** @param {View} view @param {Prompt} prompt */
  draw(view, prompt, motion = this.pace.motion) {
    this.#prompt = prompt;
    return this.cloth.draw(view, prompt, motion);
  }

  redraw() {
    if (this.cloth.view) this.draw(this.cloth.view, this.#prompt, 0);
  }

  /**
   * Leave the table as it is until its button is pressed.
   * @param {string} label
   * @param {() => void} [instead] What the button does, if not to go on with the frames.
   * @param {Prompt} prompt What stands by the button.
   */
  async hold(label, instead, prompt = { words: this.#prompt.words }) {
    const { view } = this.cloth;
    if (!view) return;
    await new Promise((resolve) => {
      const press = instead ?? (() => resolve(null));
      this.draw(view, { ...prompt, button: { label, does: "go-on", press } }, 0);
      this.onHold(press);
    });
    this.pace.hurry();
    this.onHold(null);
  }
}
