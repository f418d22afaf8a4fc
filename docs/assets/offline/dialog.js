// "Keep offline": stores the whole edition in this browser, or lets it go.

import { element } from "../common/dom.js";
import { button, openDialog, saveAs } from "../common/dialog.js";
import { backup, MOST_BYTES, restore, savedGames } from "./backup.js";
import { anyKept, bookmark, keep, removeAll } from "./keeping.js";

const INSTALLING = "You can also choose Install, or Add to Home Screen, in the browser's menu. " +
  "On an iPhone or iPad that copy has its own storage, so open it and press Keep offline there too.";
const MAY_BE_CLEARED = "The browser may clear the stored copy and your saved games when it is " +
  "short of space. Safari also does so if you use it for seven days without coming here.";
const PERSISTS = "The browser has agreed not to clear the stored copy when it is short of space. " +
  "Clearing its data for this site still removes that and your saved games.";

/** @param {number} count */
const games = (count) => `${count} ${count === 1 ? "game" : "games"}`;

/** @param {File} file */
async function reopen(file) {
  if (file.size > MOST_BYTES) throw new Error(`The file is over ${MOST_BYTES / 1e6} MB.`);
  const { added, present, noRoom } = restore(await file.text());
  return `Added ${games(added)}. Each is under Saved games, on its own game's page.` +
    (present ? ` This browser already had ${games(present)}.` : "") +
    (noRoom ? ` It has no room for ${games(noRoom)}, so keep the file.` : "");
}

/** The controls that save every game to a file, and open such a file. */
function safeguard() {
  const outcome = element("p", { role: "status", "data-backup-status": true });
  const download = button("Download all saved games", () => {
    const count = Object.keys(savedGames()).length;
    if (count) saveAs("tib-and-tom-games.json", backup());
    outcome.textContent = count ? `The file holds ${games(count)}.` : "No game is saved here yet.";
  });
  const picker = /** @type {HTMLInputElement} */ (element("input", { type: "file" }));
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) outcome.textContent = await reopen(file).catch((error) => error.message);
    picker.value = "";
  });
  const field = element("label", { class: "field long" }, "Bring them back from that file", picker);
  return element("div", {}, element("p", {}, download), field, outcome);
}

/** @param {boolean} preview Whether the site is being edited, and so has no release to keep. */
export async function openOffline(preview) {
  const status = element("p", { role: "status", "data-offline-status": true });
  const bar = /** @type {HTMLProgressElement} */ (element("progress", {
    max: 1,
    value: 0,
    "aria-label": "Stored",
  }));
  const returning = element("div");
  const eviction = element("p", { "data-eviction": true }, MAY_BE_CLEARED);
  const remove = button("Remove the stored copy", async () => {
    await removeAll();
    remove.hidden = true;
    returning.replaceChildren();
    status.textContent =
      "The stored copy of every version has been removed. Your saved games are still here.";
  });
  remove.hidden = true;
  openDialog(
    "Keep offline",
    status,
    bar,
    returning,
    element("p", {}, remove),
    eviction,
    safeguard(),
  );

  if (preview || !navigator.serviceWorker) {
    status.textContent = preview
      ? "This is a live preview, which already needs no internet. A built site can be kept offline."
      : "This browser cannot keep the site. It needs an https address, and a window that is not private.";
    bar.hidden = true;
    return;
  }
  status.textContent = "Storing every page and game…";
  try {
    await keep((fraction) => bar.value = fraction);
    const href = await bookmark();
    const link = element("a", { href, "data-bookmark": true }, href);
    link.style.overflowWrap = "anywhere";
    returning.append(element("p", {}, "To come back, bookmark ", link, ". ", INSTALLING));
    status.textContent =
      "Every page and game is kept in this browser, and will work with no connection.";
    // Not waited for, since Firefox puts the question to the reader.
    navigator.storage?.persist?.().then((agreed) => agreed && (eviction.textContent = PERSISTS));
  } catch (error) {
    status.textContent = `The edition could not be stored. ${/** @type {Error} */ (error).message}`;
  }
  bar.hidden = true;
  remove.hidden = !await anyKept();
}
