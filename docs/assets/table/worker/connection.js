// Loads the engine when it is first wanted or about to be, and again after it has failed.

/** @import { Reply, Request, Runtime } from "../types.js" */
import { ROOT } from "../../common/site.js";
import { WorkerClient } from "./client.js";

export class Connection {
  /** @type {WorkerClient | null} */
  #engine = null;
  #hasFailed = false;
  /** Until something is asked of the engine, its loading is not shown. */
  #wanted = false;
  #progress = 0;

  /** @param {Runtime} runtime @param {(fraction: number) => void} onLoading */
  constructor(runtime, onLoading) {
    this.runtime = runtime;
    this.onLoading = onLoading;
  }

  /** Begin loading unseen, once. If that fails, the first request will try again and say why. */
  prepare() {
    if (this.#engine || this.#hasFailed) return;
    this.#engine = this.#load();
    this.#engine.loaded.catch((error) => this.#wanted || this.drop(error));
  }

  /** @type {(request: Request) => Promise<Reply>} */
  ask(request) {
    if (!this.#wanted) this.onLoading(this.#progress);
    this.#wanted = true;
    this.#engine ??= this.#load();
    return this.#engine.ask(request);
  }

  /** Give up on the engine. @type {(error: unknown) => string} Returns the cause, as a sentence. */
  drop(error) {
    this.#engine?.close();
    this.#engine = null;
    this.#hasFailed = true;
    this.#wanted = false;
    this.#progress = 0;
    return (error instanceof Error ? error.message : String(error)).replace(/\.?$/, ".");
  }

  #load() {
    return new WorkerClient(this.runtime, ROOT, this.#hasFailed, (fraction) => {
      this.#progress = fraction;
      if (this.#wanted) this.onLoading(fraction);
    });
  }
}
