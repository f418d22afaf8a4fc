// Loads the engine when it is first wanted, and again after it has failed.

/** @import { Reply, Request, Runtime } from "./types.js" */
import { one } from "../dom.js";
import { Engine } from "./engine.js";

export class Connection {
  /** @type {Engine | null} */
  #engine = null;
  #hasFailed = false;

  /** @param {HTMLElement} table @param {Runtime} runtime @param {() => void} onLoading */
  constructor(table, runtime, onLoading) {
    this.table = table;
    this.runtime = runtime;
    this.onLoading = onLoading;
  }

  /** @type {(request: Request) => Promise<Reply>} */
  ask(request) {
    this.#engine ??= this.#load();
    return this.#engine.ask(request);
  }

  drop() {
    this.#engine?.close();
    this.#engine = null;
    this.#hasFailed = true;
  }

  #load() {
    /** @param {number} fraction */
    const onProgress = (fraction) => {
      /** @type {HTMLProgressElement} */ (one("progress", this.table)).value = fraction;
      const words = fraction < 1 ? "Fetching the game…" : "Setting the table…";
      if (one("[data-loading]").textContent !== words) one("[data-loading]").textContent = words;
    };
    this.onLoading();
    onProgress(0);
    const root = new URL(this.table.dataset.root ?? "", location.href).href;
    return new Engine(this.runtime, root, this.#hasFailed, onProgress);
  }
}
