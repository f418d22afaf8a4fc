// Links between a game's page and its table alone, which take the game in hand with them.

/** @import { Store } from "../../game/store.js" */
/** @import { Connection } from "../../worker/connection.js" */
import { aimedAt, all, element } from "../../../common/dom.js";
import { queryOf } from "../../game/choices.js";
import { gameInHand } from "../../game/state.js";
import { FRAME } from "./history.js";

/** @param {Store} store @param {Connection} connection */
export function carryTheGame(store, connection) {
  const { config, saved } = store;
  /** The game as a link, kept ready, since a press cannot wait for the engine. */
  let link = { record: "", hash: "" };
  // Otherwise the tab's own storage hands everything to the next page.
  const needsLink = () => FRAME || saved.failing;
  const inHand = () => gameInHand(store.state);

  /** @param {HTMLElement} anchor */
  function aim(anchor) {
    const address = new URL(
      anchor.dataset.carry ||= anchor.getAttribute("href") ?? "",
      location.href,
    );
    const { choices } = store.state;
    const toRule = address.hash && address.hash !== "#play";
    if (!inHand()) address.search = queryOf(choices, config);
    if (!inHand() && !toRule) address.hash = "";
    // A frame's links open beside it, so a rule can be read there while the game stays here.
    if (needsLink() && link.record === inHand()?.record && !(toRule && FRAME)) {
      address.hash = link.hash;
    }
    anchor.setAttribute("href", address.href);
  }

  store.watch(async () => {
    const game = inHand();
    const settled = ["waiting", "covered", "paused", "over"].includes(store.state.phase);
    if (game && settled && needsLink() && link.record !== game.record) {
      const { record, seats } = game;
      const reply = await connection.ask({ do: "share", game: { record, seats } })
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
  if (FRAME) document.head.append(element("base", { target: "_blank" }));

  // Back may bring this page out of the browser's memory, when the other has since played on.
  let left = "";
  const stored = () => JSON.stringify(saved.readTab());
  addEventListener("pagehide", () => left = stored());
  addEventListener(
    "pageshow",
    ({ persisted }) => persisted && left !== stored() && location.reload(),
  );
}
