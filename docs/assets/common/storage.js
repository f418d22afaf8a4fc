// What the browser keeps for the reader. It may be full or forbidden, and then nothing is kept.

/** @typedef {"localStorage" | "sessionStorage"} Area The browser's, or this tab's alone. */

const PREFIX = "tib-and-tom/";

/**
 * @param {string} key
 * @param {string} value
 * @param {Area} where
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
 * @param {Area} where
 */
export function recall(key, where = "localStorage") {
  try {
    return globalThis[where].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {Area} where
 */
export function forget(key, where = "localStorage") {
  if (recall(key, where) !== null) globalThis[where].removeItem(PREFIX + key);
}

/**
 * @param {string} start
 * @param {Area} where
 */
export function keysFrom(start, where = "localStorage") {
  try {
    const keys = Object.keys(globalThis[where]).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
