// "Keep offline": stores the whole edition in this browser, or lets it go.

import { element } from "../dom.js";
import { button, openSheet } from "../sheet.js";

const ROOT = new URL("../../", import.meta.url).href;

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
async function ours() {
  return (await navigator.serviceWorker.getRegistrations()).find(({ scope }) => scope === ROOT);
}

/** @param {(fraction: number) => void} onProgress */
async function keep(onProgress) {
  const progress = new BroadcastChannel(ROOT);
  progress.onmessage = ({ data }) => onProgress(data);
  try {
    const { installing } = await navigator.serviceWorker.register(`${ROOT}offline.js`);
    while (installing && installing.state === "installing") {
      await new Promise((resolve) =>
        installing.addEventListener("statechange", resolve, { once: true })
      );
    }
    if (installing?.state === "redundant") throw new Error("not stored");
    await navigator.serviceWorker.ready;
    // Ask the browser not to clear it when space is short. It may decline.
    navigator.storage?.persist?.();
  } finally {
    progress.close();
  }
}

async function release() {
  await (await ours())?.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(`${ROOT} `)) await caches.delete(name);
  }
}

/** @param {boolean} preview Whether the site is being edited, and so has no release to keep. */
export async function openOffline(preview) {
  const status = element("p", { role: "status", "data-offline-status": true });
  const bar = /** @type {HTMLProgressElement} */ (element("progress", {
    max: 1,
    value: 0,
    "aria-label": "Stored",
  }));
  const remove = button("Remove the stored copy", async () => {
    await release();
    remove.hidden = true;
    status.textContent = "The stored copy has been removed. Your saved games are still here.";
  });
  remove.hidden = true;
  openSheet("Keep offline", status, bar, element("p", {}, remove));

  if (preview || !navigator.serviceWorker) {
    status.textContent = preview
      ? "This is a live preview, which already needs no internet. A built site can be kept offline."
      : "This browser cannot keep the site. It needs an https address, and a window that is not private.";
  } else {
    status.textContent = "Storing every page and game…";
    try {
      await keep((fraction) => bar.value = fraction);
      status.textContent =
        "The whole edition is kept in this browser, and will work with no connection.";
      remove.hidden = false;
    } catch {
      status.textContent =
        "The edition could not be stored. Check the connection and the free space, and try again.";
    }
  }
  bar.hidden = true;
}
