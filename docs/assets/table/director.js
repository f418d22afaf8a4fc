// Runs the table: sends each request to the engine, and shows the reply step by step.

/** @import { Reply, Request, Setup, Showing, View } from "./types.js" */
/** @import { Call } from "./cloth.js" */
/** @import { Saved } from "./saved.js" */
/** @import { Log } from "./log.js" */
import { element, one } from "../dom.js";
import { Cloth } from "./cloth.js";
import { Engine } from "./engine.js";
import { Pace } from "./pace.js";
import { save } from "./saved.js";

export class Director extends EventTarget {
  /** @type {Engine | null} */
  #engine = null;
  #pace = new Pace();
  // Counts requests, so that the showing of an earlier one can tell that it has been overtaken.
  #turn = 0;
  /** What the button on the cloth does, while the table waits on it. @type {(() => void) | null} */
  #goOn = null;
  /** @type {Request | null} */
  #opening = null;
  /** The latest state that the engine reported. @type {Showing | null} */
  showing = null;

  /** @param {HTMLElement} table @param {Setup} setup @param {Log} log */
  constructor(table, setup, log) {
    super();
    this.table = table;
    this.setup = setup;
    this.log = log;
    this.cloth = new Cloth(one("[data-cloth]"), setup, (move) => this.#act({ do: "move", move }));
  }

  get state() {
    return this.table.dataset.state;
  }

  /** Start, resume or reread a game. One that it displaces can be gone back to.
   * @param {Request} request */
  async open(request) {
    const earlier = this.showing?.canUndo && !this.showing.view.over ? this.#saved() : null;
    this.#opening = request;
    await this.#run(request, (showing) => {
      if (!earlier || request.do === "resume" || showing.lost === 0) return;
      const back = element("button", {}, "Go back to it");
      back.addEventListener("click", () => this.open({ do: "resume", ...earlier }));
      const text = showing.lost
        ? "The game went differently under this reading, and goes on from there. The old one is set aside."
        : "The last game is set aside.";
      this.log.say({ text, rule: null }, back);
    });
  }

  retry() {
    const saved = this.#saved();
    const request = saved ? { do: "resume", ...saved } : this.#opening;
    if (request) this.#run(request);
  }

  undo() {
    this.#run({ do: "undo" });
  }

  auto() {
    if (this.#goOn) this.#goOn();
    else this.#act({ do: "auto" });
  }

  async hint() {
    if (this.state !== "ready" || this.#goOn) return;
    const turn = this.#turn;
    const reply = await this.#ask({ do: "hint" });
    if (!reply || !("hint" in reply) || turn !== this.#turn) return;
    const { move, reason } = reply.hint;
    this.cloth.suggest(move);
    this.log.say({ text: `Hint: ${this.cloth.labelOf(move)}. ${reason}`, rule: null });
  }

  /** @returns {Saved | null} */
  #saved() {
    return this.showing && { record: this.showing.record, people: this.showing.people };
  }

  /** @param {Request} request */
  #act(request) {
    if (this.state === "ready" && !this.#goOn) this.#run(request);
  }

  /** @param {Request} request @param {(showing: Showing) => void} [onAccepted] */
  async #run(request, onAccepted) {
    const turn = ++this.#turn;
    this.#goOn = null;
    this.#pace.hurry();
    let reply = await this.#ask(request, "busy");
    if (reply && "refusal" in reply && turn === this.#turn) {
      this.log.say(reply.refusal);
      if (!this.showing) return this.#enter("idle");
      if (request.do === "move") return this.#enter("ready");
      reply = await this.#ask({ do: "resume", ...this.#saved() });
    } else if (reply && "view" in reply) {
      this.log.say(null);
      onAccepted?.(reply);
    }
    try {
      while (reply && "view" in reply && await this.#show(reply, turn)) {
        reply = await this.#ask({ do: "computer" });
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * @param {Request} request
   * @param {string} [state] What the table is meanwhile.
   * @returns {Promise<Reply | null>} Null if the engine has failed.
   */
  async #ask(request, state) {
    try {
      if (!this.#engine) await this.#load();
      if (state && this.showing) this.#enter(state);
      const reply = await this.#engine?.ask(request) ?? null;
      if (reply && "view" in reply) {
        this.showing = reply;
        save(this.setup.game, { record: reply.record, people: reply.people });
      }
      return reply;
    } catch (error) {
      this.#fail(error);
      return null;
    }
  }

  #load() {
    const root = new URL(this.table.dataset.root ?? "", location.href).href;
    /** @param {number} fraction */
    const onProgress = (fraction) => {
      /** @type {HTMLProgressElement} */ (one("progress", this.table)).value = fraction;
      const words = fraction < 1 ? "Fetching the game…" : "Setting the table…";
      if (one("[data-loading]").textContent !== words) one("[data-loading]").textContent = words;
    };
    this.#engine = new Engine(this.setup.runtime, root, this.state === "error", onProgress);
    this.#enter("loading");
    onProgress(0);
    return this.#engine.loaded;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#engine = null;
    const cause = error instanceof Error ? error.message : String(error);
    const kept = this.showing ? "Your game is kept." : "You can still read the text.";
    one("[data-failure]").textContent = `The game could not run. ${
      cause.replace(/\.?$/, ".")
    } ${kept}`;
    this.#enter("error");
  }

  /**
   * @param {Showing} showing
   * @param {number} turn
   * @returns {Promise<boolean>} Whether the computer should now move.
   */
  async #show(showing, turn) {
    const { cloth, log } = this;
    const overtaken = () => turn !== this.#turn;
    await cloth.prepare([showing.view, ...showing.frames.map((frame) => frame.view)]);
    if (overtaken()) return false;
    cloth.people = showing.people;
    log.lights.readings = showing.view.readings;
    if (showing.log) {
      cloth.view = null;
      log.rewrite(showing.log);
    }
    this.#enter("busy");

    for (const { view, line } of showing.frames) {
      if (cloth.view?.bout && cloth.view.bout !== view.bout) await this.#pause(cloth.view);
      await this.#pace.dwell();
      if (overtaken()) return false;
      log.add(line);
      this.#pace.shown(Boolean(line.scored));
      await cloth.draw(view, { words: line.text }, this.#pace.motion);
      if (overtaken()) return false;
    }

    const { view, waitingFor } = showing;
    // The last thing that happened stays in words until the computer has its move.
    const told = waitingFor === "computer" && showing.frames.at(-1)?.line.text;
    const call = this.#call(showing);
    cloth.draw(view, told ? { ...call, words: told } : call, this.#pace.motion);
    if (waitingFor === "computer") return true;
    this.#goOn = call.button?.press ?? null;
    this.#enter(waitingFor === "nobody" ? "over" : "ready");
    return false;
  }

  /** Between two deals, leave the result in view until a person goes on. @param {View} view */
  async #pause(view) {
    if (!this.cloth.people.length) return this.#pace.shown(true);
    const words = one("[data-prompt]").textContent ?? "";
    await new Promise((resolve) => {
      const press = () => resolve(this.#goOn = null);
      this.#goOn = press;
      this.cloth.draw(view, { words, button: { label: "Go on", press } }, 0);
      this.#enter("ready");
    });
    this.#pace.hurry();
    this.#enter("busy");
  }

  /** @type {(showing: Showing) => Call} */
  #call({ view, waitingFor, people }) {
    const acting = view.to_act;
    const name = view.names[acting ?? 0];
    if (waitingFor === "person") {
      const whose = people.length === 1 ? "Your turn" : `${name}’s turn`;
      return { acting, words: `${whose}. ${view.ask?.prompt}` };
    }
    if (waitingFor === "cover") {
      const button = {
        label: `I am ${name}: show my cards`,
        press: () => this.#run({ do: "uncover" }),
      };
      return { acting, words: `Pass the screen to ${name}.`, button };
    }
    if (waitingFor === "computer") return { acting, words: `${name} is thinking…` };
    const winners = view.winners.map((seat) =>
      people.length === 1 && people[0] === seat ? "you" : view.names[seat]
    );
    const result = winners.length
      ? `${new Intl.ListFormat("en-GB").format(winners)} won`
      : "it is drawn";
    const press = () => this.dispatchEvent(new Event("again"));
    return { words: `The game is over: ${result}.`, button: { label: "Play again", press } };
  }

  /** @param {string} state */
  #enter(state) {
    this.table.dataset.state = state;
    /** @type {(selector: string, enabled: boolean) => void} */
    const enable = (selector, enabled) => {
      // Not `disabled`, which would throw a keyboard player's focus off the control at each turn.
      one(selector).setAttribute("aria-disabled", String(!enabled));
    };
    enable("[data-auto]", state === "ready");
    enable("[data-hint]", state === "ready" && !this.#goOn);
    enable(
      "[data-undo]",
      ["ready", "busy", "over"].includes(state) && Boolean(this.showing?.canUndo),
    );
    this.dispatchEvent(new Event("change"));
  }
}
