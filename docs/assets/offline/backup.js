// Every saved game as one file, to outlast the browser's storage or to move to another browser.

import { GAME_KEY, keysFrom, newGameKey, recall, remember } from "../common/storage.js";

const FORMAT = "tib-and-tom saved games 1";
export const MOST_BYTES = 20_000_000;

/** Each as the table stored it, by its key. @returns {Record<string, string>} */
export function savedGames() {
  const keys = keysFrom("").filter((key) => GAME_KEY.test(key)).sort();
  return Object.fromEntries(keys.map((key) => [key, recall(key) ?? ""]));
}

export const backup = () => JSON.stringify({ format: FORMAT, games: savedGames() }, null, 1);

/** @type {(text: string) => [string, string][]} */
function gamesIn(text) {
  try {
    const { format, games } = JSON.parse(text);
    const entries = Object.entries(games);
    const whole = entries.every(([key, saved]) => GAME_KEY.test(key) && typeof saved === "string");
    if (format === FORMAT && whole) return entries;
  } catch {
    // Told below.
  }
  throw new Error(
    "This is not a whole file of all your games. A single game opens on its own page, under Saved games.",
  );
}

/**
 * Adds a file's games to those that are here, and replaces none.
 * @type {(text: string) => {added: number, present: number, noRoom: number}}
 */
export function restore(text) {
  const here = savedGames();
  const held = new Set(Object.values(here));
  const count = { added: 0, present: 0, noRoom: 0 };
  for (const [key, saved] of gamesIn(text)) {
    const place = key in here ? newGameKey(key.split("/")[0]) : key;
    count[held.has(saved) ? "present" : remember(place, saved) ? "added" : "noRoom"] += 1;
  }
  return count;
}
