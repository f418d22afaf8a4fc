// Keeps a game while its tab is open, so that leaving the page and coming back loses nothing.

/** @typedef {{record: string, people: number[]}} Saved */

/** @type {(game: string) => string} */
const keyOf = (game) => `tib-and-tom/${game}`;

/** @type {(game: string, saved: Saved) => void} */
export function save(game, saved) {
  try {
    sessionStorage.setItem(keyOf(game), JSON.stringify(saved));
  } catch {
    // Storage is full or forbidden; play goes on.
  }
}

/** @type {(game: string) => Saved | null} */
export function restore(game) {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(game)) ?? "null");
  } catch {
    return null;
  }
}
