// Plays the paths of a stroke, as the engine found them.

/** @import { DrawnBall, DrawnBalls, DrawnRun } from "../../types/balls.js" */
/** @import { Plan } from "./plan.js" */
import { all } from "../../../common/dom.js";
import { placed } from "./plan.js";

// How many of the table's ordinary movements one second of rolling is given.
const PER_SECOND = { table: 2, ground: 0.95 };

/** @type {(plan: Plan, part: DrawnBalls, run: DrawnRun, motion: number) => Promise<unknown>} */
export function setRunning(plan, { balls, ground }, { seconds, happenings }, motion) {
  const rate = motion * PER_SECOND[ground.ledged ? "table" : "ground"];
  const duration = seconds * rate;
  for (const ball of balls.filter((ball) => ball.path.length)) {
    plan.piece(ball.name)?.animate(keyframes(ball, seconds), duration);
  }
  for (const { time, kind, ball, met } of happenings) {
    const body = plan.piece(ball)?.firstElementChild;
    const then = { delay: time * rate, duration: motion, fill: /** @type {const} */ ("backwards") };
    if (kind === "hole" || kind === "off") {
      body?.animate({ opacity: [1, 0], scale: [1, kind === "hole" ? 0.3 : 1.8] }, then);
    } else if (kind === "land") {
      body?.animate({ scale: [1, 2, 1] }, time * rate);
    } else if (kind === "fell") {
      plan.piece(met)?.animate({ opacity: 1, rotate: "0deg", scale: 1, offset: 0 }, then);
    } else if (kind === "touch") {
      plan.piece(met)?.animate({ scale: [1, 1.5, 1] }, { ...then, fill: "none" });
    }
  }
  // A trail would give away where a ball is going, so it waits for the end.
  for (const trail of all(".trail", plan.world)) trail.animate({ opacity: [0, 0] }, duration);
  return Promise.allSettled([plan.svg.animate({}, duration).finished]);
}

/** @type {(ball: DrawnBall, seconds: number) => Keyframe[]} */
function keyframes({ path }, seconds) {
  const frames = path.map(([time, x, y, speed], n) => {
    const [then, toX, toY] = path[n + 1] ?? path[n];
    const distance = Math.hypot(toX - x, toY - y);
    // Even slowing is exactly a cubic curve, given the starting speed over the mean.
    const start = distance ? Math.min(2, Math.max(1, speed * (then - time) / distance)) : 1;
    const easing = `cubic-bezier(${1 / 3}, ${start / 3}, ${2 / 3}, ${(start + 1) / 3})`;
    return { offset: seconds ? Math.min(1, time / seconds) : 1, transform: placed(x, y), easing };
  });
  return [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }];
}
