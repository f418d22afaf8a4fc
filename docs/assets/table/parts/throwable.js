// What dice and sticks share: press them to throw, and they tumble as they land.

/** @import { Scene } from "../types.js" */
import { element } from "../../common/dom.js";

/**
 * @param {HTMLElement[]} pieces
 * @param {{kind: string, showing: string, verb: string, thrown: boolean}} about
 * @param {Scene} scene
 */
export function throwable(pieces, { kind, showing, verb, thrown }, { view, motion }) {
  if (thrown && motion) {
    pieces.forEach((piece, place) => {
      const spin = (place % 2 ? 1 : -1) * (200 + 50 * place);
      const from = `translate(${place * 12 - 20}px, 70px) rotate(${spin}deg) scale(1.3)`;
      piece.animate({ transform: [from, "none"] }, { duration: motion * 1.4, easing: "ease-out" });
    });
  }
  const ready = view.legal_moves.includes("throw");
  const marks = ready
    ? { "data-move": "throw", "aria-label": `${verb} the ${kind}` }
    : { role: "img", "aria-label": `The ${kind}: ${showing || "not yet thrown"}` };
  const caption = element("span", { class: "invite" }, ready ? verb : "");
  const lying = element("span", { class: kind }, ...pieces);
  return element(ready ? "button" : "div", { class: "throwable", ...marks }, lying, caption);
}
