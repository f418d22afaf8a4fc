// The four flat sticks of Gama'giwe'binigowin, drawn plain but for what tells their faces apart.

/** @import { Scene } from "../types.js" */
/** @import { Drawing } from "../types/sticks.js" */
import { element } from "../../common/dom.js";
import { throwable } from "./throwable.js";

const AT_REST = ["dotted", "striped", "striped", "plain"];

/** @type {(sticks: Drawing, scene: Scene) => HTMLElement} */
export function draw({ faces, tosses }, scene) {
  const before = /** @type {Drawing | undefined} */ (scene.before?.parts.sticks);
  const thrown = before !== undefined && before.tosses !== tosses;
  const sticks = (tosses ? faces : AT_REST).map((face, place) => {
    const lie = tosses && (tosses * 7 + place * 11) % 15 - 7;
    return element("span", { class: `stick ${face}`, style: `rotate: ${lie}deg` });
  });
  return throwable(
    sticks,
    { kind: "sticks", showing: faces.join(", "), verb: "Toss", thrown },
    scene,
  );
}
