// Hands the reader's steps to the store, and draws the state that each one leaves.
// It holds only what a reload may lose: how far the drawing has got, and whether Python is running.

/** @import { Request, TableConfig } from "../types.js" */
/** @import { Shown } from "../types/messages.js" */
/** @import { Demonstrations, Notice, State, Step } from "../game/state.js" */
/** @import { SavedGames } from "../game/saved-games.js" */
/** @import { Log } from "./aside/log.js" */
import { mark, one } from "../../common/dom.js";
import { learn } from "../game/guide.js";
import { begin, computer, move, uncover } from "../game/playing.js";
import { resume } from "../game/returning.js";
import { Store } from "../game/store.js";
import { allowed, Refusal } from "../game/state.js";
import { Connection } from "../worker/connection.js";
import { Animator } from "./animator.js";
import { Cloth } from "./cloth/cloth.js";
import { tell } from "./aside/notices.js";
import { standingsInWords } from "./cloth/outcome.js";
import { hush, speak, speakNewCards } from "./aside/screen-reader.js";
import { promptFor } from "./cloth/turn.js";

export class Controller extends EventTarget {
  #pending = 0;
  #loaded = false;
  #animating = false;
  /** What to do again, while the table is in error. @type {(() => Promise<unknown>) | null} */
  #failed = null;
  /** What the button on the cloth does, while the table pauses. @type {(() => void) | null} */
  #goOn = null;
  /** @type {Shown | null} */
  #drawn = null;
  /** @type {Notice | null} */
  #told = null;
  /** @type {Demonstrations | undefined} */
  #demonstrations;

  /** @param {HTMLElement} table @param {TableConfig} config @param {SavedGames} saved @param {Log} log */
  constructor(table, config, saved, log) {
    super();
    this.table = table;
    this.config = config;
    this.saved = saved;
    this.log = log;
    this.root = new URL(table.dataset.root ?? "", location.href);
    this.connection = new Connection(config.runtime, (fraction) => this.#progress(fraction));
    this.store = new Store(config, saved, (asked) => this.#ask(asked), () => this.#fetch());
    this.store.onChange = () => this.#draw();
    this.cloth = new Cloth(one("[data-cloth]", table), log.lights, (made) => this.#move(made));
    this.animator = new Animator(this.cloth, log, (press) => {
      this.#goOn = press;
      this.#changed();
    });
  }

  get state() {
    return this.store.state;
  }

  /** The table's `data-state`. */
  get status() {
    const { shown } = this.state;
    if (this.#failed) return "error";
    if (this.#pending) return shown && this.#loaded ? "busy" : "loading";
    if (!shown) return "idle";
    if (this.#goOn) return "ready";
    if (this.#animating) return "busy";
    return shown.waiting_for === "nobody" ? "over" : "ready";
  }

  /** What the controls may do now. */
  get may() {
    const { status } = this;
    const may = allowed(this.state);
    const running = ["ready", "busy", "over"].includes(status);
    const toMove = status === "ready" && !this.#goOn;
    return {
      move: toMove && may.move,
      auto: status === "ready" && (may.move || Boolean(this.#goOn)),
      hint: toMove && may.hint,
      undo: running && may.undo,
      replay: running && may.replay,
      share: running && may.share,
    };
  }

  /** @param {...Step} steps */
  take(...steps) {
    return this.run(async () => {
      for (const step of steps) await this.store.take(step);
    });
  }

  /** Do something with the store. The table is busy meanwhile. @param {() => Promise<unknown>} work */
  async run(work) {
    this.#pending++;
    this.#failed = null;
    this.#changed();
    try {
      await work();
    } catch (error) {
      this.#fail(error, this.state.shown ? undefined : work);
    }
    this.#pending--;
    this.#changed();
  }

  retry() {
    if (this.#failed) this.run(this.#failed);
  }

  /** The cloth has changed its shape. A hint or a cue must be marked on it again. */
  redraw() {
    if (!["ready", "over"].includes(this.status)) return;
    this.animator.redraw();
    if (["hint", "cue"].includes(this.#told?.kind ?? "")) this.#tell(this.#told);
  }

  /** Play for me goes on after a pause, but never lifts a cover. */
  auto() {
    if (this.#goOn) this.#goOn();
    else this.#move(null);
  }

  /** @param {string | null} made */
  #move(made) {
    if (this.may.move) this.#answer(this.state.shown, move(made));
  }

  /** Take a step only if the table is still as it was. @param {Shown | null} shown @param {Step} step */
  #answer(shown, step) {
    this.take((state, world) => state.shown === shown ? step(state, world) : {});
  }

  #draw() {
    const { state } = this;
    const { shown } = state;
    if (shown === this.#drawn) {
      if (state.notice !== this.#told) this.#tell(state.notice);
      return this.#changed();
    }
    const earlier = this.#drawn;
    const overtaken = this.animator.interrupt();
    [this.#drawn, this.#goOn, this.#animating] = [shown, null, Boolean(shown)];
    if (earlier && earlier.view.seat !== shown?.view.seat) hush();
    // Only the computer's own move waits for the last to be taken in.
    if (!state.follows || earlier?.waiting_for !== "computer" || state.mode.kind === "replaying") {
      this.animator.pace.hurry();
    }
    this.#changed();
    if (shown) return void this.#show({ ...state, shown }, overtaken).catch((e) => this.#fail(e));
    this.cloth.clear();
    this.log.rewrite([]);
    this.#tell(state.notice);
  }

  /** @param {State & {shown: Shown}} state @param {() => boolean} overtaken */
  async #show(state, overtaken) {
    const { shown, notice, mode } = state;
    const fresh = notice !== this.#told;
    // A demonstration is explained at its moment, and a cue once there is a table to point at.
    const waits = fresh && ["rule", "contrast", "cue"].includes(notice?.kind ?? "");
    if (fresh || !state.follows) this.#tell(waits ? null : notice);
    this.#told = notice;
    const atMoment = waits ? () => this.#explain(state) : undefined;
    await this.animator.play(state, overtaken, atMoment);
    if (overtaken()) return;

    const prompt = promptFor(shown, {
      uncover: () => this.#answer(shown, uncover(shown.view.to_act ?? 0)),
      playOn: mode.kind === "replaying" ? () => this.#answer(shown, computer(true)) : null,
      again: () => this.#answer(shown, begin()),
    });
    this.animator.draw(shown.view, prompt);
    this.#animating = false;
    if (prompt.button?.does === "go-on") this.#goOn = prompt.button.press;
    if (!shown.frames.length) atMoment?.();
    if (allowed(state).computer) return this.#answer(shown, computer());
    speakNewCards(shown.view);
    speak(prompt.words);
    if (shown.outcome) {
      speak(`The final scores: ${standingsInWords(shown.outcome, this.cloth.nameOf)}`);
    }
    this.#changed();
  }

  /** @param {State & {shown: Shown}} state */
  async #explain({ shown, notice, mode }) {
    if (mode.kind === "learning" && mode.cue === null) {
      const last = mode.step + 1 === this.config.lesson.length;
      const next = () => this.#answer(shown, last ? begin() : learn(mode.step + 1));
      const held = this.animator.hold(last ? "Now play a game" : "Next", next);
      this.#tell(notice);
      return await held;
    }
    const held = shown.frames.length && this.animator.hold("Play on");
    this.#tell(notice);
    await held;
  }

  /** @param {Notice | null} notice */
  #tell(notice) {
    this.#told = this.state.notice;
    tell(notice, this);
  }

  #changed() {
    mark(this.table, "data-state", this.status);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Request} request */
  async #ask(request) {
    const reply = await this.connection.ask(request);
    this.#loaded = true;
    return reply;
  }

  /** @returns {Promise<Demonstrations>} */
  async #fetch() {
    const address = new URL(`games/${this.config.game}/demonstrations.json`, this.root);
    try {
      return this.#demonstrations ??= await (await fetch(address)).json();
    } catch {
      throw new Refusal("The example could not be loaded. Check your connection, and try again.");
    }
  }

  /** @param {number} fraction */
  #progress(fraction) {
    /** @type {HTMLProgressElement} */ (one("progress", this.table)).value = fraction;
    const words = fraction < 1 ? "Loading the game…" : "Setting the table…";
    if (one("[data-loading]").textContent !== words) one("[data-loading]").textContent = words;
  }

  /** @param {unknown} error @param {() => Promise<unknown>} again */
  #fail(error, again = () => this.store.take(resume)) {
    const cause = this.connection.drop(error);
    const kept = this.state.own ? "Your game is kept." : "You can still read the text.";
    one("[data-failure]").textContent = `The game could not run. ${cause} ${kept}`;
    this.animator.interrupt();
    [this.#failed, this.#loaded] = [again, false];
    this.#changed();
  }
}
