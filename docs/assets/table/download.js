// Fetches the runtime's files, reporting progress and giving up on a download that stalls.

const STALL_MS = 20_000;

/**
 * @param {import("./types.js").RuntimeFiles} files
 * @param {string} root
 * @param {RequestCache} cache
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Record<string, Blob>>}
 */
export async function download(files, root, cache, onProgress) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const stall = new AbortController();
  const giveUp = () => stall.abort(new Error("The download stalled."));
  let watch = setTimeout(giveUp, STALL_MS);

  /** @param {{address: string, size: number}} file */
  async function fetchOne({ address, size }) {
    const name = address.split("/").pop();
    const response = await fetch(new URL(address, root), { signal: stall.signal, cache });
    const chunks = [];
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      clearTimeout(watch);
      watch = setTimeout(giveUp, STALL_MS);
      chunks.push(chunk);
      onProgress((received += chunk.length) / total);
    }
    const contents = new Blob(chunks);
    if (contents.size === size) return contents;
    throw new Error(
      response.ok
        ? `${name} arrived damaged.`
        : `The site answered ${response.status} for ${name}.`,
    );
  }

  try {
    const roles = Object.entries(files);
    return Object.fromEntries(
      await Promise.all(roles.map(async ([role, file]) => [role, await fetchOne(file)])),
    );
  } finally {
    clearTimeout(watch);
  }
}
