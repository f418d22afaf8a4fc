// Turns a place to stop at into a stroke, by the engine's table of rolls. The engine judges it.

/** @import { DrawnAim } from "../../types/balls.js" */
/** @import { Plan } from "./plan.js" */
import { one, preventFling } from "../../../common/dom.js";
import { Fields } from "./fields.js";
import { placed, shape } from "./plan.js";
import { distanceOf, driftOf, rollWith } from "./rolls.js";

// The guide line's share of the ground's length.
const GUIDE = 0.55;
// The radius of the ring in which the ball will stop, in pixels.
const RING = 6;
const DEGREE = Math.PI / 180;

/** Every bowl starts from the trig, so a bowler begins from the last delivery and corrects it.
 * @type {Map<string, string>} */
const lastDelivery = new Map();

/** As the field holds it. @type {(millimetres: number) => number} */
const metres = (millimetres) => Math.round(millimetres / 10) / 100;

export class Aiming {
  /** The fields round a suggested stroke, so it is kept whole for as long as they are left alone. */
  #suggested = { rounded: "", exact: "" };
  /** Where the ball would stop. */
  #mark = { x: 0, y: 0 };

  /**
   * @param {Plan[]} plans The whole ground, and any close view of it.
   * @param {DrawnAim} aim @param {(move: string) => void} play
   * @param {(words: string) => void} remark
   */
  constructor(plans, aim, play, remark) {
    const [whole] = this.plans = plans;
    this.aim = aim;
    this.play = play;
    this.remark = remark;
    this.bowler = aim.verb === "bowl" && `${whole.ground.look} ${aim.ball.name.split(" ")[0]}`;
    this.pointers = plans.map((plan) => plan.world.appendChild(shape("g")));
    this.ball = whole.piece(aim.ball.name) ?? whole.add(aim.ball);

    const { form, string, fulkat } = this.fields = new Fields(aim, whole.ground);
    // Moving the start or choosing to jump leaves the ball aimed at the same place.
    for (const field of [string, fulkat]) {
      field.addEventListener("input", () => this.#point(this.#mark));
    }
    form.addEventListener("input", () => this.#draw());
    form.addEventListener("nudge", () => this.#draw({ withinRange: true }));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#strike();
    });
    this.#listen(/** @type {HTMLElement} */ (whole.svg.parentElement));
    for (const plan of plans) this.#follow(plan);

    const last = this.bowler && lastDelivery.get(this.bowler);
    if (last) this.suggest(last);
    else this.#point({ x: aim.mark[0], y: aim.mark[1] });
  }

  /** Set everything as for this move. @param {string} move */
  suggest(move) {
    const [verb, vx, vy, more, string] = move.split(" ");
    const { fields } = this;
    fields.fulkat.checked = verb === "fulkat";
    if (string) fields.string.value = string;
    else if (more) fields.bias.value = more;
    const roll = rollWith(this.#rolls, ({ speed }) => speed, Math.hypot(+vx, +vy));
    this.#set(Math.atan2(+vy, +vx) + driftOf(roll), distanceOf(roll));
    this.#suggested = { rounded: this.#move(), exact: move };
    this.#draw();
  }

  /** Set everything as it was on another drawing of the same ground. @param {Aiming} other */
  takeOver(other) {
    for (const name of /** @type {const} */ (["angle", "distance", "string", "bias"])) {
      this.fields[name].value = other.fields[name].value;
    }
    this.fields.fulkat.checked = other.fields.fulkat.checked;
    one("[data-strike]", this.fields.form).className =
      one("[data-strike]", other.fields.form).className;
    this.#suggested = other.#suggested;
    this.#draw();
  }

  /** Take taps and drags. @param {Plan} plan */
  #follow(plan) {
    const area = /** @type {HTMLElement} */ (plan.svg.parentElement);
    area.classList.add("aimed-on");
    preventFling(area, () => true);
    area.addEventListener("pointerdown", (event) => {
      area.setPointerCapture(event.pointerId);
      this.#point(plan.under(event));
    });
    area.addEventListener("pointermove", (event) => {
      if (area.hasPointerCapture(event.pointerId)) this.#point(plan.under(event));
    });
  }

  /** Take keys. @param {HTMLElement} area */
  #listen(area) {
    // A screen reader lets a slider have the arrow keys, and says its value as it changes.
    area.setAttribute("role", "slider");
    area.ariaValueMin = "-360";
    area.ariaValueMax = String(360 + this.#range[1]);
    const { fields } = this;
    area.addEventListener("keydown", (event) => {
      const by = event.shiftKey ? 10 : 1;
      const act = {
        ArrowLeft: () => fields.nudge(fields.angle, -by),
        ArrowRight: () => fields.nudge(fields.angle, by),
        ArrowDown: () => fields.nudge(fields.distance, -by),
        ArrowUp: () => fields.nudge(fields.distance, by),
        Enter: () => this.#strike(),
      }[event.key];
      if (!act) return;
      event.preventDefault();
      act();
    });
  }

  get #start() {
    const { ball, string } = this.aim;
    return { x: ball.x, y: string ? this.fields.string.valueAsNumber : ball.y };
  }

  get #rolls() {
    const { fulkat, bias } = this.fields;
    const { rolls } = this.aim;
    return rolls[bias.value] ?? rolls[fulkat.checked ? "fulkat" : "plain"];
  }

  /** The least and the most that the ball can run, in metres. */
  get #range() {
    const rolls = this.#rolls;
    return [rolls[0], rolls[rolls.length - 1]].map((roll) => metres(distanceOf(roll)));
  }

  /** How the ball would run, and which way it must be sent. An empty field is drawn as 0. */
  get #stroke() {
    const { angle, distance } = this.fields;
    const roll = rollWith(this.#rolls, distanceOf, 1000 * (distance.valueAsNumber || 0));
    return { roll, heading: (angle.valueAsNumber || 0) * DEGREE - driftOf(roll) };
  }

  #move() {
    const { aim, fields } = this;
    const { roll, heading } = this.#stroke;
    const velocity = [Math.cos(heading), Math.sin(heading)].map((n) => Math.round(roll.speed * n));
    const words = [fields.fulkat.checked ? "fulkat" : aim.verb, ...velocity];
    if (aim.string) words.push("from", this.#start.y);
    if (fields.bias.value in aim.rolls) words.push(fields.bias.value);
    return words.join(" ");
  }

  #strike() {
    const [least, most] = this.#range;
    const [angle, distance] = [this.fields.angle, this.fields.distance].map((f) => f.valueAsNumber);
    if (Number.isNaN(angle)) return this.remark("Give the angle as a number of degrees.");
    if (!(distance >= least && distance <= most)) {
      return this.remark(`Give a distance from ${least} to ${most} metres.`);
    }
    const aimed = this.#move();
    const move = aimed === this.#suggested.rounded ? this.#suggested.exact : aimed;
    if (this.bowler) lastDelivery.set(this.bowler, move);
    this.play(move);
  }

  /** @param {{x: number, y: number}} to */
  #point(to) {
    const [dx, dy] = [to.x - this.#start.x, to.y - this.#start.y];
    this.#set(Math.atan2(dy, dx), Math.hypot(dx, dy));
    this.#draw({ withinRange: true });
    this.#mark = to;
  }

  /** @param {number} radians @param {number} millimetres */
  #set(radians, millimetres) {
    this.fields.angle.valueAsNumber = Number((radians / DEGREE).toFixed(1));
    this.fields.distance.valueAsNumber = metres(millimetres);
  }

  #draw({ withinRange = false } = {}) {
    const { angle, distance, form } = this.fields;
    const [least, most] = this.#range;
    if (withinRange) {
      distance.valueAsNumber = Math.min(most, Math.max(least, distance.valueAsNumber || 0));
    }
    const { roll, heading } = this.#stroke;
    const { x, y } = this.#start;
    const [bearing, reach] = [heading + driftOf(roll), distanceOf(roll)];
    this.#mark = { x: x + reach * Math.cos(bearing), y: y + reach * Math.sin(bearing) };

    const area = /** @type {HTMLElement} */ (this.plans[0].svg.parentElement);
    area.ariaValueText = `Angle ${angle.value || 0}, distance ${metres(reach)} metres`;
    // The text is spoken only when this number changes, so both must count in it.
    area.ariaValueNow = String((angle.valueAsNumber || 0) + metres(reach));
    if (this.#move() !== this.#suggested.rounded) {
      form.querySelector(".suggested")?.classList.remove("suggested");
    }

    this.ball.style.transform = placed(x, y);
    const [cx, cy] = roll.path[roll.path.length - 1];
    this.plans.forEach(({ ground, pixel }, n) => {
      this.pointers[n].style.transform = `${placed(x, y)} rotate(${heading}rad)`;
      this.pointers[n].replaceChildren(
        shape("path", { class: "guide", d: `M0 0H${Math.max(reach, ground.length * GUIDE)}` }),
        shape("polyline", { class: "pull", points: `0,0 ${roll.path.join(" ")}` }),
        shape("circle", { class: "pull rest", cx, cy, r: Math.max(ground.radius, RING * pixel) }),
      );
    });
  }
}
