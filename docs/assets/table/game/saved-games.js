// Keeps games in the browser: a list that all tabs share, and each tab's own table, for a reload.

/** @import { GameInHand, Shown } from "../types/messages.js" */
/** @import { Game, State } from "./state.js" */
import { newGameKey } from "../../common/storage.js";
import { fieldsOf, identity, leadsTo, sameGame } from "./record.js";

/**
 * A game in the list. `aside` marks a demonstration that was played on, but never taken up.
 * @typedef {Game & {at: number, over: boolean, scores?: number[], aside?: boolean}} SavedGame
 * @typedef {Pick<State, "own" | "mode" | "choices" | "asked">} Tab
 * @typedef {Omit<typeof import("../../common/storage.js"), "GAME_KEY" | "newGameKey">} Storage
 */

// Unfinished games are kept until the reader deletes them.
const FINISHED_KEPT = 10;

/** @type {(stored: string | null | undefined) => SavedGame | null} */
function parsed(stored) {
  try {
    const { people, moves: _moves, ...kept } = JSON.parse(stored ?? "");
    const { players, moves } = fieldsOf(kept.record);
    // Version 0.1.1 numbered the people, and opened every game against gamesters.
    kept.seats ??= Array.from(
      { length: players },
      (_, seat) => people.includes(seat) ? "person" : "gamester",
    );
    return Array.isArray(kept.seats) && Array.isArray(moves) ? { origin: "new", ...kept } : null;
  } catch {
    return null;
  }
}

export class SavedGames {
  /** What the browser would not keep lasts as long as the page. @type {Map<string, string>} */
  #unkept = new Map();
  #tabKept = true;
  #latest = 0;

  /** @param {string} game @param {Storage} storage */
  constructor(game, storage) {
    this.game = game;
    this.storage = storage;
  }

  /** Whether storage is full or forbidden. */
  get failing() {
    return this.#unkept.size > 0 || !this.#tabKept;
  }

  newKey() {
    return newGameKey(this.game);
  }

  /** Every saved game once, latest first. Copies are not merged, since one may yet move on. */
  list() {
    const all = this.#all();
    const identities = all.map(identity);
    return all.filter((_, place) => identities.indexOf(identities[place]) === place);
  }

  /** The reader's last unfinished game, in any tab. */
  last() {
    const unfinished = this.list().filter((kept) => !kept.over);
    return unfinished.find((kept) => !kept.aside) ?? unfinished.at(0);
  }

  /** @param {string} key */
  find(key) {
    const kept = parsed(this.#unkept.get(key) ?? this.storage.recall(key));
    return kept && { ...kept, key };
  }

  /**
   * Save a game over what it was. If another tab has since taken that elsewhere, both are kept.
   * @param {Game} game
   * @param {GameInHand | null} was
   * @param {Shown} shown
   * @param {{aside?: boolean, onlyIfListed?: boolean}} how
   * @returns {Game} The game, with the key that it now has.
   */
  keep(game, was, { view }, { aside = false, onlyIfListed = false } = {}) {
    const listed = this.find(game.key);
    const ours = listed && was && sameGame(listed, was);
    if (onlyIfListed && !ours) return game;
    const key = listed && !ours ? this.newKey() : game.key;
    // Later than any other, though two be saved in one millisecond.
    const at = this.#latest = Math.max(Date.now(), this.#latest + 1);
    this.#write({ ...game, key, at, over: view.over, scores: view.scores, aside });
    if (view.over) {
      for (const old of this.list().filter((kept) => kept.over).slice(FINISHED_KEPT)) {
        this.discard(old);
      }
    }
    return { ...game, key };
  }

  /** A game leaves the table. Another tab may have undone its moves in the list. @param {Game} game */
  setAside(game) {
    const listed = this.find(game.key);
    if (!listed || leadsTo(game, listed)) return;
    this.#write({ ...game, key: this.newKey(), at: listed.at - 1, over: false });
  }

  /** Delete a game, and any copy of it. @param {GameInHand} game */
  discard(game) {
    for (const kept of this.#all()) if (sameGame(kept, game)) this.forget(kept.key);
  }

  /** @param {string} key */
  forget(key) {
    this.#unkept.delete(key);
    this.storage.forget(key);
  }

  /** Whether this tab has been at the table before. */
  hasTab() {
    return this.storage.recall(this.game, "sessionStorage") !== null;
  }

  /** @returns {Partial<Tab>} */
  readTab() {
    const own = parsed(this.storage.recall(this.game, "sessionStorage"));
    const table = { own: own && { ...own, key: own.key ?? this.newKey() } };
    try {
      const rest = this.storage.recall(`${this.game}:table`, "sessionStorage");
      return { ...JSON.parse(rest ?? "{}"), ...table };
    } catch {
      return table;
    }
  }

  /** @param {Tab} tab */
  writeTab({ own, mode, choices, asked }) {
    /** @type {(key: string, value: unknown) => boolean} */
    const kept = (key, value) =>
      this.storage.remember(key, JSON.stringify(value), "sessionStorage");
    this.#tabKept = kept(this.game, own) && kept(`${this.game}:table`, { mode, choices, asked });
  }

  #all() {
    const keys = new Set([...this.storage.keysFrom(`${this.game}/`), ...this.#unkept.keys()]);
    return [...keys].flatMap((key) => this.find(key) ?? []).sort((a, b) => b.at - a.at);
  }

  /** @param {SavedGame} kept */
  #write(kept) {
    const stored = JSON.stringify(kept);
    if (this.storage.remember(kept.key, stored)) this.#unkept.delete(kept.key);
    else this.#unkept.set(kept.key, stored);
  }
}
