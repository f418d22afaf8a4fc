// A pegging board: for each side two rows of holes, out and back, and the game hole at the end.

/** @import { Reuse, Scene } from "../types.js" */
/** @import { Drawing } from "../types/pegs.js" */
import { element, one } from "../../common/dom.js";

// Holes are drilled in groups of five, with half a hole's room between groups.
const GROUP = 5;

/**
 * Where a score lies on its track, in hundredths of the track's width and height.
 * @type {(score: number, up: number) => {left: string, top: string}}
 */
function place(score, up) {
  const row = (up - 1) / 2;
  const homeward = score > row;
  const hole = score >= up ? 0 : homeward ? up - score : score;
  /** @type {(hole: number) => number} */
  const along = (hole) => hole + Math.ceil(hole / GROUP) / 2 + 0.5;
  return { left: `${100 * along(hole) / (along(row) + 0.5)}%`, top: homeward ? "74%" : "26%" };
}

/** @type {(kind: string, score: number, up: number) => HTMLElement} */
function atScore(kind, score, up) {
  const made = element("i", { class: kind });
  Object.assign(made.style, place(score, up));
  return made;
}

/** @type {(board: Drawing, scene: Scene, reuse: Reuse) => HTMLElement} */
export function draw(board, scene, reuse) {
  const { up, lurch, tracks } = board;
  const drawn = tracks.map(({ seats, front, back }, side) => {
    const holes = Array.from({ length: up + 1 }, (_, score) => {
      const kind = score === up ? "hole home" : score === lurch ? "hole lurch" : "hole";
      return atScore(kind, score, up);
    });
    const pegs = [atScore("peg hinder", back, up), atScore("peg", front, up)];
    const names = seats.map(scene.nameOf).join(" & ");
    return element(
      "div",
      { class: `track side-${side}`, role: "img", "aria-label": `${names}: ${front} of ${up}` },
      element("span", { class: "owner" }, names),
      element("span", { class: "holes" }, ...holes, ...pegs),
    );
  });
  // The near side's track is the nearer.
  if (tracks[0].seats.includes(scene.near)) drawn.reverse();
  const marks = { class: "pegs", role: "group", "aria-label": "Pegging board" };
  const root = reuse(element("div", marks, ...drawn));
  if (scene.motion) leap(root, board, scene);
  return root;
}

/** The hinder peg leaps the front one. @type {(root: HTMLElement, board: Drawing, scene: Scene) => void} */
function leap(root, { up, tracks }, { before, motion }) {
  const earlier = /** @type {Drawing | undefined} */ (before?.parts.pegs);
  tracks.forEach(({ front }, side) => {
    const was = earlier?.tracks[side];
    if (!was || was.front === front) return;
    one(`.side-${side} .peg:not(.hinder)`, root).animate(
      [place(was.back, up), { scale: 1.8 }, place(front, up)],
      { duration: motion * 1.5, easing: "ease-in-out" },
    );
  });
}
