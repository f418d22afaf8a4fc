// Usage: ask.js INDEX. Reads a list of queries, and prints what the site's search finds for each.

import { Finder } from "../../docs/assets/reading/search/finder.js";

const finder = new Finder(JSON.parse(await Deno.readTextFile(Deno.args[0])));
const queries = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(queries.map((typed) => finder.search(typed, 10)?.hits ?? null)));
