// Says why a choice was refused beside that choice, since the table may be behind it or out of sight.

/** @import { Store } from "../../game/store.js" */
import { element } from "../../../common/dom.js";

const said = element("p", { class: "caution refusal", "data-refusal": true });
addEventListener("close", ({ target }) => {
  if (target instanceof HTMLDialogElement && !target.open && target.contains(said)) said.remove();
}, true);

/**
 * @param {Store} store
 * @param {() => Promise<void>} choose
 * @param {() => Element} place Called on a refusal, for what the words are to follow.
 */
export async function chooseOrSayWhy(store, choose, place) {
  const before = store.state.notice;
  said.remove();
  await choose();
  const { notice } = store.state;
  if (notice === before || notice?.kind !== "refused") return;
  const after = place();
  said.textContent = notice.text;
  // The table has spoken it, but is not heard from behind a dialog.
  said.setAttribute("role", after.closest("dialog") ? "alert" : "note");
  after.after(said);
  said.scrollIntoView({ block: "nearest" });
}
