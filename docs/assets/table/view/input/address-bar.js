// Follows the page's address and its history.

/** @import { Controller } from "../controller.js" */
import { arrive, invite, isLink } from "../../game/address.js";
import { openLink } from "../../game/replay.js";
import { home } from "../../game/state.js";
import { showCloth, showPane } from "../panes.js";

// An entry of the history is marked once its link has been opened, so that Back can be told from
// following the link again.
const opened = () => history.state?.opened === true;

/** @param {Controller} controller */
export function followLocation(controller) {
  const { store } = controller;
  /** @param {() => Promise<void>} opening */
  const follow = (opening) =>
    controller.run(async () => {
      const { hash } = location;
      if (isLink(hash)) showCloth();
      else if (hash === "#play") showPane("play");
      await opening();
      if (isLink(hash) && hash === location.hash) history.replaceState({ opened: true }, "");
      await store.applyReadings();
      if (hash === "#play") await store.take(invite);
    });

  addEventListener("hashchange", () => {
    const { hash } = location;
    const playing = controller.state.mode.kind === "playing" && controller.state.own;
    if (isLink(hash) && opened() && playing) dropLink();
    else if (isLink(hash)) follow(() => store.take(openLink(hash.slice(1))));
    else if (hash === "#play") follow(async () => {});
  });
  controller.addEventListener("change", () => {
    const { mode, shown } = controller.state;
    if (shown && isLink(location.hash) && opened() && home(mode).kind === "playing") dropLink();
  });

  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const followed = load?.type === "navigate" || (isLink(location.hash) && !opened());
  const { search, hash } = location;
  follow(() => store.take(arrive({ search, hash }, followed)));
}

/** The address no longer says what is on the table. */
function dropLink() {
  history.replaceState(null, "", location.pathname + location.search);
}
