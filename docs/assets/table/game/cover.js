// Who may lift the cover of a shared screen. A player who goes on tapping, or pressing one key, is
// making one run of presses. Only a run that began with this cover on the cloth is the next player's.

/** @import { Beat } from "./phase.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {{x: number, y: number}} Spot
 * @typedef {{at: number, spot?: Spot, key?: string, ending?: boolean}} Press
 *   It is `ending` as the finger or key comes up. With neither spot nor key, it is like no other.
 * @typedef {{last: Press, began: Beat | null}} Run
 */

// A second, with a margin.
const GAP_MS = 1150;
/** How far a finger strays between taps, in pixels. */
export const STRAY = 32;

/** @type {(one: Press, other: Press) => boolean} */
const alike = (one, other) =>
  one.spot && other.spot
    ? Math.hypot(one.spot.x - other.spot.x, one.spot.y - other.spot.y) <= STRAY
    : one.key !== undefined && one.key === other.key;

/** @type {(state: Pick<State, "run" | "beat">, press: Press) => Run} */
export function runWith({ run, beat }, press) {
  if (!run) return { last: press, began: beat };
  const { last } = run;
  if (press.ending) {
    return { ...run, last: { ...last, at: press.at, spot: press.spot ?? last.spot } };
  }
  const goesOn = press.at - last.at <= GAP_MS && alike(press, last);
  return { last: press, began: goesOn ? run.began : beat };
}

/** @type {(state: State) => boolean} */
export const mayUncover = ({ phase, run, beat }) => phase === "covered" && run?.began === beat;
