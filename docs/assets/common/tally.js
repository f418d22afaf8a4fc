// How a player has done against the computer. Each result is kept under its game's key, so that a
// game that is finished twice, or brought back from a file, counts once.

/** @import { Storage } from "./shelf.js" */

const RESULTS = /** @type {const} */ (["won", "lost", "drawn"]);
const PLACE = "tally/";

/** @typedef {typeof RESULTS[number]} Result */

export class Tally {
  /** @param {Storage} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /** By the games' keys. @param {string} [game] With none, every kind. */
  results(game) {
    const keys = this.storage.keysFrom(PLACE + (game ? `${game}/` : ""));
    return Object.fromEntries(
      keys.map((key) => [key.slice(PLACE.length), this.storage.recall(key)]),
    );
  }

  /** Anything that is no result is passed over. @param {string} key @param {unknown} result */
  note(key, result) {
    const known = RESULTS.find((each) => each === result);
    if (known) this.storage.remember(PLACE + key, known);
  }

  /** Such as "won 3, lost 1", or nothing if none has been finished. @param {string} game */
  inWords(game) {
    const results = Object.values(this.results(game));
    const counts = RESULTS.map((kind) => [kind, results.filter((each) => each === kind).length]);
    return counts.filter(([, count]) => count).map((pair) => pair.join(" ")).join(", ");
  }

  /** @param {string} game */
  clear(game) {
    for (const key of Object.keys(this.results(game))) this.storage.forget(PLACE + key);
  }
}
