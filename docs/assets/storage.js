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
