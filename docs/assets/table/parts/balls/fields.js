// The form beside the plan, in which a stroke can be typed, or mended a step at a time.

/** @import { DrawnAim, DrawnGround } from "../../types/balls.js" */
import { element } from "../../../common/dom.js";

// On a ground longer than this, in millimetres, the distance goes by larger steps.
const OUT_OF_DOORS = 10_000;

/** @type {(verb: string) => string} */
export const buttonFor = (verb) => ["jack", "bowl"].includes(verb) ? "Bowl" : "Strike";

/** @type {(attributes: Parameters<typeof element>[1]) => HTMLInputElement} */
const input = (attributes) => /** @type {HTMLInputElement} */ (element("input", attributes));

export class Fields {
  /** @param {DrawnAim} aim @param {DrawnGround} ground */
  constructor(aim, ground) {
    // The angle and distance are those of the place where the ball is to stop.
    this.angle = input({ type: "number", name: "angle", step: ground.ledged ? 0.5 : 0.1 });
    const step = ground.length > OUT_OF_DOORS ? 0.1 : 0.01;
    this.distance = input({ type: "number", name: "distance", step });
    const [min, max] = aim.string ?? [];
    this.string = input({ type: "range", name: "string", min, max, value: aim.ball.y });
    this.fulkat = input({ type: "checkbox", name: "fulkat" });
    this.bias = /** @type {HTMLSelectElement} */ (element(
      "select",
      { name: "bias" },
      element("option", { value: "left" }, "To the left"),
      element("option", { value: "right" }, "To the right"),
    ));
    this.form = element(
      "form",
      { class: "aiming", novalidate: true },
      this.#stepped("Angle, °", this.angle, "Aim to the left", "Aim to the right"),
      this.#stepped("Distance, m", this.distance, "Shorter", "Farther"),
      aim.string && element("label", {}, "Start from", this.string),
      "fulkat" in aim.rolls && element("label", { class: "ticked" }, this.fulkat, "Jump"),
      "left" in aim.rolls && element("label", {}, "Curve (bias)", this.bias),
      element("button", { class: "chief", "data-strike": true }, buttonFor(aim.verb)),
    );
  }

  /** @param {HTMLInputElement} field @param {number} steps */
  nudge(field, steps) {
    const value = (field.valueAsNumber || 0) + steps * Number(field.step);
    field.valueAsNumber = Number(value.toFixed(2));
    this.form.dispatchEvent(new Event("nudge"));
  }

  /** @param {string} label @param {HTMLInputElement} field @param {string[]} names */
  #stepped(label, field, ...names) {
    const buttons = names.map((name, up) => {
      const button = element("button", { type: "button", "aria-label": name }, up ? "+" : "−");
      button.addEventListener("click", () => this.nudge(field, up ? 1 : -1));
      return button;
    });
    return element("div", { class: "stepped" }, element("label", {}, label, field), ...buttons);
  }
}
