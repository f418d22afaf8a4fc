// MDN's compatibility data, by keys such as "css.selectors.has".

/** @typedef {{version_added: string | false, version_removed?: string, flags?: unknown, prefix?: string, alternative_name?: string}} Support */
/** @typedef {{__compat?: {support: Record<string, Support | Support[]>}}} Feature */
/** A feature, and a selector or file that uses it. Any of `instead` will do as well.
 * @typedef {{key: string, where: string, instead?: string[], prefixes?: string[]}} Use */

import data from "@mdn/browser-compat-data" with { type: "json" };

/** @type {(key: string) => Feature | undefined} */
const feature = (key) =>
  key.split(".").reduce((at, name) => at && Object.hasOwn(at, name) ? at[name] : undefined, data);

/** @type {(key: string) => boolean} */
export const known = (key) => Boolean(feature(key)?.__compat);

/** @type {(key: string) => string[]} */
export const under = (key) => Object.keys(feature(key) ?? {}).filter((name) => name !== "__compat");

const { compare } = new Intl.Collator("en", { numeric: true });

/** Whether one version, such as "16.4" or "≤79", is no later than another.
 * @type {(one: string | false | undefined, other: string) => boolean} */
const by = (one, other) => !!one && compare(one.replace("≤", ""), other) <= 0;

/** @type {(key: string, browser: string, version: string, prefixes?: string[]) => boolean} */
export const has = (key, browser, version, prefixes = []) =>
  [feature(key)?.__compat?.support[browser] ?? []].flat().some((support) =>
    by(support.version_added, version) && !by(support.version_removed, version) &&
    !support.flags && !support.alternative_name &&
    (!support.prefix || prefixes.includes(support.prefix))
  );
