// Usage: scripts.js FROM TO PLAN
// Bundles the modules under FROM into TO, and prints a list of those that it read. PLAN is JSON, as
// edition/runtime/scripts.py makes it.

import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {(path: string) => string} */
const packaged = (path) => import.meta.resolve(`./node_modules/${path}`);
const { rollup } = await import(packaged("@rollup/wasm-node/dist/es/rollup.js"));
const { minify } = await import(packaged("terser/main.js"));

const [from, to] = Deno.args.slice(0, 2).map((folder) => Deno.realPathSync(folder));
/** @type {{entries: Record<string, string | null>, shared: string[], libraries: Record<string, string>, small: boolean}} */
const { entries, shared, libraries, small } = JSON.parse(Deno.args[2]);

/** @type {(base: string, path: string) => string} */
const addressOf = (base, path) => relative(base, path).replaceAll(sep, "/");

const plugin = {
  name: "edition",
  /** @this {{emitFile: (file: object) => void}} */
  buildStart() {
    for (const [fileName, after] of Object.entries(entries)) {
      const implicitlyLoadedAfterOneOf = after ? [join(from, after)] : undefined;
      const chunk = { id: join(from, fileName), fileName, implicitlyLoadedAfterOneOf };
      this.emitFile({ type: "chunk", preserveSignature: "allow-extension", ...chunk });
    }
  },
  /** @param {string} name */
  resolveId: (name) => name in libraries ? fileURLToPath(packaged(libraries[name])) : null,
  /** A module goes on finding files from where its source lies.
   * @type {(property: string, at: {chunkId: string, moduleId: string}) => string | null} */
  resolveImportMeta(property, { chunkId, moduleId }) {
    if (property !== "url") return null;
    const source = addressOf(dirname(join(from, chunkId)), moduleId);
    return `new URL(${JSON.stringify(source)}, import.meta.url).href`;
  },
  /** @param {string} code */
  renderChunk: (code) => small ? minify(code, { module: true }) : null,
};

/** Any other bundle has the address of its chief module, which comes last in it.
 * @type {(chunk: {name: string, moduleIds: string[]}) => string} */
const nameOf = ({ name, moduleIds }) =>
  name === "shared" ? "assets/shared.js" : addressOf(from, moduleIds[moduleIds.length - 1]);

/** @type {(level: string, log: object, next: (level: string, log: object) => void) => void} */
const failOnWarnings = (level, log, next) => next(level === "warn" ? "error" : level, log);

/** An address, which is left for the browser to fetch.
 * @type {(name: string, importer: string | undefined, resolved: boolean) => boolean} */
const external = (name, importer, resolved) =>
  !!importer && !resolved && /^(https?:)?\//.test(name);

try {
  const bundle = await rollup({ plugins: [plugin], external, onLog: failOnWarnings });
  await bundle.write({
    dir: to,
    chunkFileNames: nameOf,
    // Steady names let a cached script work with a newer one.
    minifyInternalExports: false,
    manualChunks: { shared: shared.map((name) => resolve(from, name)) },
  });
  const read = bundle.watchFiles.map((/** @type {string} */ path) => addressOf(from, path));
  console.log(JSON.stringify(read));
} catch (error) {
  const { id, loc, message } = /** @type {Error & {id?: string, loc?: {line: number}}} */ (error);
  const cause = message.replace(/^\S+ \(\d+:\d+\): /, "").replaceAll(from + sep, "");
  console.error(`docs/${addressOf(from, id ?? from)}:${loc?.line ?? 1}: ${cause}`);
  Deno.exit(1);
}
