// Starts Pyodide from files already fetched, so that a host's content types cannot matter.

const SITTING = `
import sys
sys.path[:0] = ["/engines.zip", "/package.zip"]
from playable.sitting import Sitting
Sitting().answer
`;

/**
 * @param {Record<string, Blob>} files
 * @param {object} lock
 * @returns {Promise<(request: string) => string>}
 */
export async function startPython(files, lock) {
  /** @type {(role: string, type: string) => string} */
  const addressOf = (role, type) => URL.createObjectURL(new Blob([files[role]], { type }));
  const [{ loadPyodide }, glue] = await Promise.all([
    import(addressOf("loader", "text/javascript")),
    import(addressOf("glue", "text/javascript")),
  ]);
  const python = await loadPyodide({
    // Pyodide adds "/pyodide.asm.wasm" to this; after the "#" that makes no difference.
    indexURL: `${addressOf("wasm", "application/wasm")}#`,
    stdLibURL: addressOf("library", "application/zip"),
    createPyodideModule: glue.default,
    lockFileContents: lock,
  });
  // Only a game that needs a package of its own is sent one.
  for (const role of ["engines", "package"].filter((role) => role in files)) {
    python.FS.writeFile(`/${role}.zip`, new Uint8Array(await files[role].arrayBuffer()));
  }
  return python.runPython(SITTING);
}
