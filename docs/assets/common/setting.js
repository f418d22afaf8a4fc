// How a table is set, as an address gives it:
// ?seed=7&players=person,novice&readings=turned-four:tiddy&options=deals:2

import { asQuery, halves, listIn } from "./query.js";
import { either, quoted } from "./words.js";

/** @typedef {"person" | "novice" | "gamester"} Seat */
/**
 * What a new game is begun with.
 * @typedef {object} Setting
 * @property {Seat[]} seats
 * @property {Record<string, number | boolean>} options Those left out take their defaults.
 * @property {Record<string, string>} readings
 * @property {string | null} position
 * @property {number | null} seed
 */
/**
 * What one game allows.
 * @typedef {object} Settable
 * @property {number[]} players
 * @property {Record<string, Record<string, unknown>>} cruxes The readings of each.
 * @property {Record<string, Option>} options
 * @property {string | null} opening Its usual position, if it can start from another.
 * @typedef {{label: string, default: number | boolean | null, least: number, most: number}} Option
 *   A default of null is one for each player.
 */

/** @type {Seat[]} */
export const SEATS = ["person", "novice", "gamester"];
export const FIELDS = /** @type {const} */ (["seed", "players", "readings", "options", "position"]);
const ANSWERS = new Map([["yes", true], ["no", false], ["true", true], ["false", false]]);

/** Why this is no seed, or nothing. @param {string} typed */
export const seedFault = (typed) =>
  /^-?\d+$/.test(typed) && Number.isSafeInteger(Number(typed))
    ? ""
    : `The seed must be a whole number of up to 15 digits, not ${quoted(typed)}.`;

/**
 * What the fields set, and a sentence on each value that had to be left out.
 * @param {Partial<Record<typeof FIELDS[number], string>>} fields
 * @param {Settable} game
 * @returns {{setting: Partial<Setting>, faults: string[]}}
 */
export function settingIn({ seed, players, readings, options, position }, game) {
  /** @type {string[]} */
  const faults = [];
  /** @param {string} fault */
  const sound = (fault) => !(fault && faults.push(fault));
  /** @type {(field: string, faultOf: (name: string, value: string) => string) => string[][]} */
  const pairsIn = (field, faultOf) =>
    listIn(field).map(halves).filter(([name, value]) => sound(faultOf(name, value)));

  /** @type {Partial<Setting>} */
  const setting = {};
  if (seed && sound(seedFault(seed))) setting.seed = Number(seed);
  if (players && sound(seatsFault(listIn(players), game))) {
    setting.seats = /** @type {Seat[]} */ (listIn(players));
  }
  if (readings) {
    const pairs = pairsIn(readings, (crux, id) => readingFault(crux, id, game));
    setting.readings = Object.fromEntries(pairs);
  }
  if (options) {
    const pairs = pairsIn(options, (id, typed) => optionFault(id, typed, game));
    setting.options = Object.fromEntries(pairs.map(([id, v]) => [id, ANSWERS.get(v) ?? Number(v)]));
  }
  if (position && sound(game.opening ? "" : "This game cannot start from a position.")) {
    setting.position = position;
  }
  return { setting, faults };
}

/** What follows the "?". It leaves out whatever is as usual.
 * @type {(setting: Omit<Setting, "seed"> & {seed: unknown}, usual?: Partial<Setting>) => string} */
export function queryFor({ seed, seats, readings, options, position }, usual = {}) {
  /** @type {(given: Record<string, unknown>, defaults?: Record<string, unknown>) => string} */
  const pairs = (given, defaults = {}) =>
    Object.keys(given).filter((name) => given[name] !== defaults[name]).sort()
      .map((name) => `${name}:${spelt(given[name])}`).join();
  return asQuery({
    seed: String(seed ?? ""),
    players: seats.join() === usual.seats?.join() ? "" : seats.join(),
    readings: pairs(readings, usual.readings),
    options: pairs(options),
    position: position ?? "",
  });
}

/** @type {(value: unknown) => unknown} */
export const spelt = (value) => typeof value === "boolean" ? (value ? "yes" : "no") : value;

/** @type {(words: string[], game: Settable) => string} */
function seatsFault(words, { players }) {
  const strange = words.find((word) => !SEATS.some((seat) => seat === word));
  if (strange) return `Each of the players is a ${either(SEATS)}, not ${quoted(strange)}.`;
  if (players.includes(words.length)) return "";
  const named = `${quoted(words.join())} names ${words.length}`;
  return `This game is for ${either(players)} players, but ${named}.`;
}

/** @type {(crux: string, reading: string, game: Settable) => string} */
function readingFault(crux, reading, { cruxes }) {
  if (!Object.hasOwn(cruxes, crux)) {
    const advice = suggesting(cruxes, "It has only one set of rules.");
    return `This game has no readings of ${quoted(crux)}. ${advice}`;
  }
  if (Object.hasOwn(cruxes[crux], reading)) return "";
  const known = Object.keys(cruxes[crux]).map((id) => `${crux}:${id}`);
  return `There is no reading ${quoted(reading ? `${crux}:${reading}` : crux)}. Try ${
    either(known)
  }.`;
}

/** Why this is no value for the option, or nothing.
 * @type {(id: string, typed: string, game: Pick<Settable, "options">) => string} */
export function optionFault(id, typed, { options }) {
  if (!Object.hasOwn(options, id)) {
    const advice = suggesting(options, "It has nothing to agree beforehand.");
    return `This game has no option ${quoted(id)}. ${advice}`;
  }
  const { label, default: usual, least, most } = options[id];
  const [fits, wanted] = typeof usual === "boolean" ? [ANSWERS.has(typed), "yes or no"] : [
    /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most,
    `a whole number from ${least} to ${most}`,
  ];
  return fits ? "" : `“${label}” must be ${wanted}, not ${quoted(typed)}.`;
}

/** @type {(known: object, otherwise: string) => string} */
const suggesting = (known, otherwise) =>
  Object.keys(known).length ? `Try ${either(Object.keys(known))}.` : otherwise;
