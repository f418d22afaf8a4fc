// Keeps one whole release, and serves the site from it. edition/runtime/offline.py puts `release` above this.
// Every file is checked against its digest, and a new release takes over only when all of it has
// been stored and no tab is using the old one, so two releases never mix.

/**
 * The little of a service worker's scope that is used here; the page's types do not describe it.
 * @typedef {object} Scope
 * @property {{name: string, files: Record<string, string>}} release
 * @property {ServiceWorkerRegistration} registration
 * @property {{claim: () => Promise<void>}} clients
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
/**
 * @typedef {object} WorkerEvent
 * @property {Request} request
 * @property {MessagePort[]} ports
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(answer: Promise<Response>) => void} respondWith
 */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const { files } = worker.release;
const STORE = `${scope} ${worker.release.name}`;
const AT_ONCE = 6;
const SILENCE_MS = 20_000;
// The dialog listens here, for progress and for why an installation failed.
const news = new BroadcastChannel(scope);

/** Of a page, only the main part counts, since a host may add a line to its head or foot.
 * @type {(address: string, contents: Blob) => Promise<string>} */
async function digest(address, contents) {
  const part = /(^|\/)$/.test(address) && (await contents.text()).match(/<main\b.*<\/main>/s);
  const bytes = await (part ? new Blob([part[0]]) : contents).arrayBuffer();
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** It gives up when the host falls silent, however slow the connection. @param {string} address */
async function download(address) {
  const silence = new AbortController();
  let watch = 0;
  function listen() {
    clearTimeout(watch);
    watch = setTimeout(() => silence.abort(), SILENCE_MS);
  }
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const listener = {
    transform(chunk, onward) {
      listen();
      onward.enqueue(chunk);
    },
  };
  try {
    listen();
    const response = await fetch(address, { cache: "no-cache", signal: silence.signal });
    const body = response.body?.pipeThrough(new TransformStream(listener));
    return { response, contents: await new Response(body).blob() };
  } finally {
    clearTimeout(watch);
  }
}

/** @type {(address: string, store: Cache) => Promise<void>} */
async function keepFile(address, store) {
  const name = address || "the front page";
  const unreached = () => {
    throw new Error("The site could not be reached. Check the connection, and try again.");
  };
  const { response, contents } = await download(scope + address).catch(unreached);
  if (!response.ok) throw new Error(`The site answered ${response.status} for ${name}.`);
  if (await digest(address, contents) !== files[address]) {
    throw new Error(
      `The site's copy of ${name} is not the one that was published. ` +
        "It may be in the middle of an update, so try again later.",
    );
  }
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await store.put(scope + address, new Response(contents, { headers })).catch(() => {
    throw new Error("The browser has no room for it. Free some space, and try again.");
  });
}

async function missing() {
  const held = new Set((await (await caches.open(STORE)).keys()).map(({ url }) => url));
  return Object.keys(files).filter((address) => !held.has(new URL(address, scope).href));
}

/** Fetches whatever the store lacks. It resolves only once every file has been found there. */
async function fill() {
  const store = await caches.open(STORE);
  const waiting = await missing();
  async function fetchInTurn() {
    for (let address; (address = waiting.pop()) !== undefined;) {
      await keepFile(address, store);
      news.postMessage({ progress: 1 - waiting.length / Object.keys(files).length });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn)).finally(() => waiting.length = 0);
  if ((await missing()).length) throw new Error("The browser cleared it as it came. Try again.");
}

/** @type {Promise<void> | null} */
let filling = null;
const fillOnce = () => filling ??= fill().finally(() => filling = null);

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) =>
    name.startsWith(`${scope} `) && name !== STORE
  );
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {WorkerEvent} event */
async function answer(event) {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const address = (origin + pathname).slice(scope.length).replace(/index\.html$/, "");
  if (`${address}/` in files) return Response.redirect(`${scope}${address}/${search}`);
  const kept = await caches.match(scope + address, { cacheName: STORE });
  // Another site at this origin may have cleared the store.
  if (!kept && address in files && request.mode === "navigate") {
    event.waitUntil(fillOnce().catch(() => {}));
  }
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(
    fillOnce().catch(async (error) => {
      news.postMessage({ failure: error.message });
      await caches.delete(STORE);
      throw error;
    }),
  );
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});
// The one message asks that the store be made whole, and is answered with what went wrong.
worker.addEventListener("message", (event) => {
  const outcome = fillOnce().then(() => "", (error) => error.message);
  event.waitUntil(outcome.then((failure) => event.ports[0].postMessage(failure)));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
