// What the browser keeps for the reader. It may be full or forbidden, and then nothing is kept.

const PREFIX = "tib-and-tom/";

/**
 * @param {string} key
 * @param {string} value
 * @param {"localStorage" | "sessionStorage"} where
 * @returns {boolean} Whether it was kept.
 */
export function remember(key, value, where = "localStorage") {
  try {
    globalThis[where].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} where
 */
export function recall(key, where = "localStorage") {
  try {
    return globalThis[where].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function forget(key) {
  if (recall(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** @type {(start: string) => string[]} */
export function keysFrom(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** What every saved game's key is like. */
export const GAME_KEY = /^[a-z][a-z0-9-]*\/\d+-\d+$/;

/** A key that no saved game has yet. @param {string} game */
export const newGameKey = (game) =>
  `${game}/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
