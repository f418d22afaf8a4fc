// Reports every press to the store, wherever it falls and whatever it does.

/** @import { Store } from "../../game/store.js" */

/** @param {Store} store */
export function reportPresses(store) {
  /** Whether a finger or a key accounts for the next click. */
  let accounted = false;
  for (const type of /** @type {const} */ (["pointerdown", "pointerup"])) {
    addEventListener(type, ({ timeStamp: at, x, y }) => {
      accounted = true;
      store.notice({ at, spot: { x, y }, ending: type === "pointerup" });
    }, true);
  }
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    addEventListener(type, ({ timeStamp: at, key, repeat }) => {
      // Enter clicks as it goes down, and Space as it comes up.
      accounted = key === (type === "keydown" ? "Enter" : " ");
      store.notice({ at, key, ending: type === "keyup" || repeat });
    }, true);
  }
  // A screen reader keeps its key to itself, and only clicks. A script means each of its clicks.
  addEventListener("click", ({ timeStamp: at, isTrusted }) => {
    if (!isTrusted) store.notice({ at });
    else if (!accounted) store.notice({ at, key: "screen reader" });
    accounted = false;
  }, true);
}
