// The table of Billiards or Trucks, or a bowling ground: its plan, and the means to aim on it.

/** @import { Scene } from "../types.js" */
/** @import { DrawnBalls } from "../types/balls.js" */
import { classes, element, one } from "../../common/dom.js";
import { Aiming } from "./balls/aim.js";
import { buttonFor } from "./balls/fields.js";
import { Plan } from "./balls/plan.js";
import { setRunning } from "./balls/running.js";
import { remark, whyIdle } from "../view/cloth/remark.js";

const HOW = "Tap or drag to where the ball is to stop. To hit hard, aim past.";
const KEYS = "Left and right arrows turn, up and down set the distance, Shift makes ten steps, " +
  "and Enter plays. The angle is in degrees to the right of straight up the ground.";
// The side of the close view of the jack, in bowls' radii.
const CLOSE_SPAN = 48;
const NARROW = matchMedia("(max-width: 40em)");

/** @type {(move: string) => boolean} */
export const makes = (move) => /^(strike|fulkat|jack|bowl) /.test(move);

/** A stroke is named only once it has been suggested, and so is already aimed.
 * @type {(move: string) => string} */
export const label = (move) => `press ${buttonFor(move.split(" ")[0])}, as now aimed`;

/** @type {(part: DrawnBalls, scene: Scene) => HTMLElement} */
export const draw = (part, scene) => drawGround(part, scene, null);

/** @type {(part: DrawnBalls, scene: Scene, earlierAim: Aiming | null) => HTMLElement} */
function drawGround(part, scene, earlierAim) {
  const { view, before, motion, play, signal } = scene;
  const { ground, run, aim } = part;
  const upright = NARROW.matches;
  const plans = [new Plan(part, upright)];
  const area = element("div", { class: "ground", role: "img", "aria-label": part.words });
  area.append(plans[0].svg);
  const side = element("div", { class: "beside" });
  const drawing = element("div", { class: "balls", "data-look": ground.look }, area, side);
  drawing.classList.toggle("upright", upright);
  drawing.classList.toggle("bowls", !ground.ledged);

  const earlier = /** @type {DrawnBalls | undefined} */ (before?.parts.balls);
  const fresh = run && earlier && earlier.run?.number !== run.number;
  if (!ground.ledged) {
    const close = closeView(part, upright, Boolean(fresh));
    const marks = { class: classes("close", !close && "awaited") };
    side.append(element("div", marks, close?.svg ?? "A close view of the jack will be here."));
    if (close) plans.push(close);
  }

  /** As a phone is turned, so is the ground. @param {Aiming | null} aiming */
  const turnWithThePhone = (aiming) =>
    NARROW.addEventListener("change", () => {
      const turned = drawGround(part, { ...scene, motion: 0 }, aiming);
      const focused = drawing.contains(document.activeElement);
      turned.classList.add("part");
      drawing.replaceWith(turned);
      if (focused) one(".ground", turned).focus({ preventScroll: true });
    }, { signal, once: true });

  if (fresh && motion) {
    const [stopped] = plans.map((plan) => setRunning(plan, part, run, motion));
    if (!ground.ledged) side.append(cries(stopped));
  } else if (aim && view.ask) {
    const aiming = new Aiming(plans, aim, play, remark);
    if (earlierAim) aiming.takeOver(earlierAim);
    turnWithThePhone(aiming);
    const { form } = aiming.fields;
    area.tabIndex = 0;
    area.dataset.focus = "";
    area.ariaLabel = `${part.words} ${KEYS}`;
    side.append(element("div", { class: "hand" }, form, element("p", {}, HOW)));
    drawing.addEventListener("suggest", (event) => {
      aiming.suggest(/** @type {CustomEvent<string>} */ (event).detail);
      form.querySelector("[data-strike]")?.classList.add("suggested");
    });
    return drawing;
  } else turnWithThePhone(null);
  for (const { svg } of plans) svg.addEventListener("click", () => remark(whyIdle(scene)));
  return drawing;
}

/** A bowl is a speck on a whole green, so the jack has a view of its own.
 * @type {(part: DrawnBalls, upright: boolean, running: boolean) => Plan | null} */
function closeView(part, upright, running) {
  const jack = part.balls.find((ball) => ball.name === "jack");
  if (!jack || (running ? part.balls.length === 1 : jack.gone)) return null;
  const [, x, y] = running && jack.path.length ? jack.path[0] : [0, jack.x, jack.y];
  return new Plan(part, upright, { x, y, span: CLOSE_SPAN * part.ground.radius });
}

/** What a bowler may cry at a running bowl. It goes no further than these words.
 * @type {(stopped: Promise<unknown>) => HTMLElement} */
function cries(stopped) {
  const answer = element("p", { role: "status" });
  const buttons = ["Flee, flee!", "Short, short!"].map((cry) => {
    const button = element("button", { "data-cry": true, "data-focus": true }, cry);
    button.addEventListener(
      "click",
      () => answer.textContent = `“${cry}” The bowl takes no notice.`,
    );
    stopped.then(() => button.remove());
    return button;
  });
  return element("div", { class: "hand cries" }, ...buttons, answer);
}
