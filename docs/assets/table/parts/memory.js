// At the Art of Memory: the calls that are being heard, or the whole pack to call from.

/** @import { Scene } from "../types.js" */
/** @import { Call, Drawing } from "../types/memory.js" */
import { element } from "../../common/dom.js";
import { cornerOf, face, isCard, SIGNS } from "../view/cloth/cards.js";

/** @type {(call: Call, scene: Scene) => HTMLElement} */
function heard({ seat, asked, answered }, { nameOf }) {
  return element(
    "div",
    { class: answered ? "call" : "call vain" },
    element("span", { class: "caption" }, nameOf(seat)),
    isCard(asked) ? face(asked) : element("span", { class: "card any" }, `any ${cornerOf(asked)}`),
    element("span", { class: "caption" }, answered ? "laid down" : "forfeit"),
  );
}

/** @type {(asked: string, scene: Scene) => HTMLElement} */
function offer(asked, { view }) {
  const move = `call ${asked}`;
  const barred = !view.legal_moves.includes(move);
  const marks = {
    class: `tile offer of-${asked[1] ?? "any"}${barred ? " forbidden" : ""}`,
    "data-move": move,
    "aria-label": `${view.ask?.labels[move]}${barred ? ", not allowed" : ""}`,
  };
  return element("button", marks, element("b", {}, cornerOf(asked)), SIGNS[asked[1]] ?? "any");
}

/** @type {(memory: Drawing, scene: Scene) => HTMLElement} */
export function draw({ calls, offered }, scene) {
  const offers = scene.view.ask ? offered.flat().map((asked) => offer(asked, scene)) : [];
  return element(
    "div",
    { class: offers.length ? "memory calling" : "memory" },
    calls.length > 0 &&
      element(
        "div",
        { class: "calls", role: "group", "aria-label": "Calls" },
        ...calls.map((call) => heard(call, scene)),
      ),
    offers.length > 0 &&
      element("div", { class: "offers", role: "group", "aria-label": "The whole pack" }, ...offers),
  );
}
