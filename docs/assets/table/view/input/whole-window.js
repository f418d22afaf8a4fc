// Links between a game's page and its table alone, which take the game in hand with them.

/** @import { Controller } from "../controller.js" */
import { aimedAt, all, element } from "../../../common/dom.js";
import { queryFor } from "../../game/address.js";
import { gameOnTable, home } from "../../game/state.js";

const FRAMED = self !== top;

/** @param {Controller} controller */
export function carryTheGame(controller) {
  const { config, saved } = controller;
  /** The game as a link, kept ready, since a press cannot wait for the engine. */
  let link = { record: "", hash: "" };
  // Otherwise the tab's own storage hands everything to the next page.
  const needsLink = () => FRAMED || saved.failing;
  const inHand = () => gameOnTable({ ...controller.state, mode: home(controller.state.mode) });

  /** @param {HTMLElement} anchor */
  function aim(anchor) {
    const address = new URL(
      anchor.dataset.carry ||= anchor.getAttribute("href") ?? "",
      location.href,
    );
    const { shown, choices } = controller.state;
    const toRule = address.hash && address.hash !== "#play";
    if (!shown) address.search = queryFor(choices, config);
    if (!shown && !toRule) address.hash = "";
    // A frame's links open beside it, so a rule can be read there while the game stays here.
    if (needsLink() && link.record === inHand()?.record && !(toRule && FRAMED)) {
      address.hash = link.hash;
    }
    anchor.setAttribute("href", address.href);
  }

  controller.addEventListener("change", async () => {
    const game = inHand();
    const settled = ["ready", "over"].includes(controller.status);
    if (game && settled && needsLink() && link.record !== game.record) {
      const { record, seats } = game;
      const reply = await controller.connection.ask({ do: "share", game: { record, seats } })
        .catch(() => null);
      if (reply?.kind === "shared") link = { record, hash: reply.link };
    }
    all("[data-carry]:not(.cite)").forEach(aim);
  });
  // The log's links are too many to keep up to date.
  for (const type of ["pointerdown", "focusin", "click"]) {
    document.addEventListener(type, (event) => {
      const anchor = aimedAt(event, "[data-carry]");
      if (anchor) aim(anchor);
    }, true);
  }
  if (FRAMED) document.head.append(element("base", { target: "_blank" }));

  // Back may bring this page out of the browser's memory, when the other has since played on.
  let left = "";
  const stored = () => JSON.stringify(saved.readTab());
  addEventListener("pagehide", () => left = stored());
  addEventListener(
    "pageshow",
    ({ persisted }) => persisted && left !== stored() && location.reload(),
  );
}
