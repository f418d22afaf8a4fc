// Keeps one kind of game in the browser: its part of the shelf, and this tab's table, for a reload.

/** @import { SavedGame, Shelf } from "../../common/shelf.js" */
/** @import { GameInHand, Shown } from "../types/messages.js" */
/** @import { Game, State } from "./state.js" */
import { newGameKey, parsed } from "../../common/shelf.js";
import { Tally } from "../../common/tally.js";
import { peopleIn } from "./choices.js";
import { identity, leadsTo, sameGame } from "./record.js";

/** @typedef {"novice" | "gamester"} Level */
/** @typedef {Pick<State, "own" | "mode" | "choices" | "asked">} Tab */

// Unfinished games are kept until the reader deletes them.
const FINISHED_KEPT = 10;

export class SavedGames {
  #shelf;
  #storage;
  #now;
  #table;
  #tabKept = true;
  #latest = 0;
  /** @type {string[] | undefined} */
  #names;

  /**
   * @param {string} game
   * @param {Shelf} shelf
   * @param {() => number} now
   * @param {string} frame Tells this table from others that are framed in the same tab.
   */
  constructor(game, shelf, now, frame = "") {
    this.game = game;
    this.#shelf = shelf;
    this.#storage = shelf.storage;
    this.tally = new Tally(shelf.storage);
    this.#now = now;
    this.#table = frame ? `${game}@${frame}` : game;
  }

  /** Whether storage is full or forbidden. */
  get failing() {
    return !this.#tabKept || this.#shelf.overflows(this.game);
  }

  /** What the reader last chose, as the query of an address. */
  get habit() {
    return this.#storage.recall(`${this.game}:choices`) ?? "";
  }

  set habit(query) {
    this.#storage.remember(`${this.game}:choices`, query);
  }

  /** The level at which the reader last played the computer, at any game. @returns {Level} */
  get level() {
    return this.#storage.recall("level") === "gamester" ? "gamester" : "novice";
  }

  set level(level) {
    this.#storage.remember("level", level);
  }

  /** What people have typed for each seat. They last as long as the page if nothing can be kept. */
  get names() {
    return this.#names ??= this.#storage.recall("names")?.split("\n") ?? [];
  }

  set names(names) {
    this.#names = names;
    this.#storage.remember("names", names.join("\n"));
  }

  newKey() {
    return newGameKey(this.game);
  }

  /** Every saved game once, latest first. Copies are not merged, since one may yet move on. */
  list() {
    const all = this.#shelf.all(this.game);
    const identities = all.map(identity);
    return all.filter((_, place) => identities.indexOf(identities[place]) === place);
  }

  /** The reader's last unfinished game, in any tab. */
  last() {
    const unfinished = this.list().filter((kept) => !kept.over);
    return unfinished.find((kept) => !kept.aside) ?? unfinished.at(0);
  }

  /** @param {string} key @returns {SavedGame | null} */
  find(key) {
    return this.#shelf.find(key);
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
    const at = this.#latest = Math.max(this.#now(), this.#latest + 1, (listed?.at ?? 0) + 1);
    this.#shelf.put({ ...game, key, at, over: view.over, scores: view.scores, aside });
    if (view.over) {
      const [seat, ...others] = peopleIn(game.seats);
      const result = view.winners.includes(seat) ? "won" : view.winners.length ? "lost" : "drawn";
      if (seat !== undefined && !others.length && !aside) this.tally.note(key, result);
      for (const old of this.list().filter((kept) => kept.over).slice(FINISHED_KEPT)) {
        this.discard(old);
      }
    }
    return { ...game, key };
  }

  /**
   * A game leaves the table. Another tab may have undone its moves in the list.
   * @param {Game} game
   * @returns {SavedGame | null} What the list has of it.
   */
  setAside(game) {
    const listed = this.find(game.key);
    if (!listed || leadsTo(game, listed)) return listed;
    const copy = { ...game, key: this.newKey(), at: listed.at - 1, over: false };
    this.#shelf.put(copy);
    return copy;
  }

  /** Delete a game, and any copy of it. @param {GameInHand} game */
  discard(game) {
    for (const kept of this.#shelf.all(this.game)) if (sameGame(kept, game)) this.forget(kept.key);
  }

  /** @param {string} key */
  forget(key) {
    this.#shelf.remove(key);
  }

  /** The file that another page has left for this table. */
  takeHanded() {
    const file = this.#storage.recall(`${this.game}:file`, "sessionStorage");
    this.#storage.forget(`${this.game}:file`, "sessionStorage");
    return file ?? "";
  }

  /** Whether this tab has been at the table before. */
  hasTab() {
    return this.#storage.recall(this.#table, "sessionStorage") !== null;
  }

  /** @returns {Partial<Tab>} */
  readTab() {
    const own = parsed(this.#storage.recall(this.#table, "sessionStorage"), this.game);
    const table = { own: own && { ...own, key: own.key ?? this.newKey() } };
    try {
      const rest = this.#storage.recall(`${this.#table}:table`, "sessionStorage");
      return { ...JSON.parse(rest ?? "{}"), ...table };
    } catch {
      return table;
    }
  }

  /** @param {Tab} tab */
  writeTab({ own, mode, choices, asked }) {
    const { remember, forget } = this.#storage;
    const parts = Object.entries({ "": own, ":table": { mode, choices, asked } });
    this.#tabKept = parts.every(([part, value]) =>
      remember(this.#table + part, JSON.stringify(value), "sessionStorage")
    );
    // A reload must not bring back the table as it was when there was last room.
    if (!this.#tabKept) {
      for (const [part] of parts) {
        forget(this.#table + part, "sessionStorage");
      }
    }
  }
}
