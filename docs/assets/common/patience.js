// A host may take a request and never answer it, and a browser will wait for ever.

export const PATIENCE_MS = 20_000;

/** Rejects with these words if the work takes too long.
 * @type {<T>(work: Promise<T>, words?: string) => Promise<T>} */
export const inTime = (work, words) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(words)), PATIENCE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
