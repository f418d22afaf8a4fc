// Draws the head of the cloth: which deal this is, and how far it has got.

/** @import { View } from "../../types.js" */
import { element } from "../../../common/dom.js";

/** @type {(view: View) => HTMLElement} */
export function drawBanner({ banner, over, display: { stages, stage } }) {
  const steps = stages.map((name, place) => {
    const past = stage !== null && place < stage;
    return element(
      "li",
      { class: past && "past", "aria-current": place === stage && "step" },
      name,
    );
  });
  return element(
    "div",
    { class: "banner" },
    banner.length > 0 && element("p", {}, banner.join(" · ")),
    steps.length > 0 && !over &&
      element("ol", { class: "stages", "aria-label": "Stages" }, ...steps),
  );
}
