// Usage: styles.js FROM TO PLAN
// Compiles the sheets under FROM/docs into TO, each with all that it imports, and prints a list of
// the sheets that it read. PLAN is JSON, as edition/runtime/styles.py makes it.

import { existsSync } from "node:fs";
import { dirname, join, posix } from "node:path";

const lightning = import.meta.resolve("./node_modules/lightningcss-wasm/wasm-node.mjs");
const { browserslistToTargets, bundleAsync } = await import(lightning);

const [from, to] = Deno.args;
/** @type {{sheets: string[], linked: string[], rooms: string[], browsers: string[]}} */
const { sheets, linked, rooms, browsers } = JSON.parse(Deno.args[2]);
const imported = new Set();

const resolver = {
  /** @param {string} path */
  read: (path) => Deno.readTextFileSync(join(from, path)),
  /** @param {string} name @param {string} importer */
  resolve(name, importer) {
    if (name.startsWith("/") || URL.canParse(name)) return { external: name };
    const inRoom = rooms.includes(name.split("/")[0]);
    const path = inRoom ? name : posix.join(posix.dirname(importer), name);
    if (!existsSync(join(from, path))) throw new Error(`There is no ${name} to import.`);
    imported.add(path);
    return path;
  },
};

const targets = browserslistToTargets(browsers);
/** @type {Map<string, string>} */
const compiled = new Map();
/** @param {string} sheet */
const standsAlone = (sheet) => linked.includes(sheet) || !imported.has(sheet);

for (const filename of new Set([...linked, ...sheets])) {
  if (!standsAlone(filename)) continue;
  try {
    const { code } = await bundleAsync({ filename, resolver, targets, minify: true });
    // Read at once, since these bytes lie in WebAssembly's memory, which the next sheet may move.
    compiled.set(filename, new TextDecoder().decode(code));
  } catch (error) {
    const { fileName, loc, message } =
      /** @type {Error & {fileName?: string, loc?: {line: number}}} */ (error);
    console.error(`${fileName ?? filename}:${loc?.line ?? 1}: ${message}`);
    Deno.exit(1);
  }
}
// A sheet may have proved to be a piece of a later one.
for (const [sheet, code] of [...compiled].filter(([sheet]) => standsAlone(sheet))) {
  const out = join(to, posix.relative("docs", sheet));
  Deno.mkdirSync(dirname(out), { recursive: true });
  Deno.writeTextFileSync(out, code);
}
console.log(JSON.stringify([...imported, ...compiled.keys()]));
