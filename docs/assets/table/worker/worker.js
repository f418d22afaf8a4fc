// Runs the engines away from the page. The first message loads them; each later one is a request.

import { download } from "./download.js";
import { Incapable, startPython } from "./python.js";
import { decompress } from "./unpack.js";

// Each file is of the right length by now. What Python would say of one means nothing to a reader.
const DAMAGED = "Python would not start, so one of its files may have arrived damaged.";

/** @type {(request: string) => string} */
let answer;

self.onmessage = async ({ data }) => {
  try {
    if (data.runtime) {
      if (!self.WebAssembly) throw new Error("WebAssembly is turned off in this browser.");
      const onProgress = (/** @type {number} */ progress) => self.postMessage({ progress });
      const { streams, whole } = download(data.runtime.files, data.root, data.cache, onProgress);
      const started = decompress(streams)
        .then((files) => startPython(files, data.runtime.lock, data.touchPoints));
      // A failed download is reported first, since it says better what went wrong.
      started.catch(() => {});
      await whole;
      answer = await started.catch((error) => {
        throw error instanceof Incapable ? error : new Error(DAMAGED);
      });
      self.postMessage({ reply: "{}" });
    } else {
      self.postMessage({ reply: answer(JSON.stringify(data)) });
    }
  } catch (error) {
    // When Python itself stops, what it throws has a message but is no Error.
    const told = String(Object(error).message ?? "Python stopped without saying why.");
    // A Python traceback ends with its cause.
    self.postMessage({ failure: told.trim().split("\n").pop() });
  }
};
