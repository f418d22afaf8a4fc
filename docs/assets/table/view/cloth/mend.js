// Brings what is drawn up to date. To style and lay out a whole board afresh would miss a frame.

import morphdom from "morphdom";

/** @type {(was: Element, now: Element) => boolean} */
const differ = (was, now) => !was.isEqualNode(now);

/** Make `old` look like `fresh`. No listener or animation of `fresh` can be counted on to last.
 * @type {(old: Element, fresh: Element) => void} */
export function mend(old, fresh) {
  morphdom(old, fresh, { onBeforeElUpdated: differ });
}
