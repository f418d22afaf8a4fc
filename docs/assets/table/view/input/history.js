// What the table notes in an entry of the browser's history, to find again on a reload or on Back.

/** @typedef {{game?: string | null, pane?: string, frame?: string}} Note */

/** @returns {Note} */
export const noted = () => history.state ?? {};

/** @type {(fields: Note, address?: string) => void} */
export const note = (fields, address) =>
  history.replaceState({ ...noted(), frame: FRAME, ...fields }, "", address);

/** Which frame this is, counted from the outermost page. Any origin may count frames.
 * @type {(inner: Window) => number[]} */
function placeOf(inner) {
  const { parent } = inner;
  if (parent === inner) return [];
  return [
    ...placeOf(parent),
    Array.from({ length: parent.length }, (_, n) => parent[n]).indexOf(inner),
  ];
}

/** Frames share their tab's storage, so each is named by its place and its first address. Empty if
 * the table is not in a frame. @type {string} */
export const FRAME = self === top
  ? ""
  : noted().frame ?? placeOf(self).join(".") + location.search + location.hash;
