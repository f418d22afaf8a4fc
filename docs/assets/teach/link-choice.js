// The table that a teacher has chosen, as it is read from an address and written as a link.

/** @import { Seat, Setting } from "../common/setting.js" */
/** @import { Game } from "./catalogue.js" */
import { fieldsIn, listIn } from "../common/query.js";
import { FIELDS, optionFault, queryFor, seedFault, settingIn, spelt } from "../common/setting.js";
import { either, quoted } from "../common/words.js";
import { forbidding } from "./catalogue.js";

/** The seed is as typed. @typedef {Omit<Setting, "seed"> & {game: string, seed: string, alone: boolean}} Choice */

export const SEATS = { person: "A person", novice: "A novice", gamester: "A gamester" };
const FIRST_GAME = "put";
const OPENS = ["page", "table"];

/** So many seats, of which those already chosen stay. @type {(count: number, seats?: Seat[]) => Seat[]} */
export const seated = (count, seats = ["person"]) =>
  Array.from({ length: count }, (_, seat) => seats[seat] ?? "novice");

/** @type {(id: string, game: Game, kept: Pick<Choice, "seed" | "alone">) => Choice} */
export const usualChoice = (id, game, { seed, alone }) => ({
  game: id,
  seats: seated(game.usualPlayers),
  seed,
  alone,
  readings: {},
  options: {},
  position: null,
});

/**
 * The choice in an address, and whatever in it had to be left out.
 * @type {(search: string, games: Record<string, Game>) => {choice: Choice, unread: string[]}}
 */
export function choiceIn(search, games) {
  const { fields, unread } = fieldsIn(search, ["game", ...FIELDS, "opens"]);
  const { seed = "", game: typed, opens: place, ...rest } = fields;
  const [named, opens] = [listIn(typed).join() || FIRST_GAME, listIn(place).join() || OPENS[0]];
  if (!OPENS.includes(opens)) {
    unread.push(`A link opens the ${either(OPENS)}, not ${quoted(opens)}.`);
  }
  const id = Object.hasOwn(games, named) ? named : FIRST_GAME;
  const choice = usualChoice(id, games[id], { seed, alone: opens === "table" });
  if (id !== named) return { choice, unread: [`There is no game ${quoted(named)}.`, ...unread] };

  const cruxes = Object.entries(games[id].cruxes).map(([crux, { readings }]) => [crux, readings]);
  const { setting, faults } = settingIn(rest, { ...games[id], cruxes: Object.fromEntries(cruxes) });
  return { choice: { ...choice, ...setting, seed }, unread: [...unread, ...faults] };
}

/** Why no table could be set so, or nothing. @type {(choice: Choice, game: Game) => string} */
export function refusal({ seats, seed, readings, options }, game) {
  const fault = [
    seed.trim() && seedFault(seed.trim()),
    ...Object.entries(options).map(([id, value]) => optionFault(id, `${spelt(value)}`, game)),
  ].find(Boolean);
  if (fault) return fault;
  const reading = forbidding(game, readings, seats.length);
  if (!reading) return "";
  const needs = `is for ${either(reading.players)} players, not ${seats.length}`;
  return `The reading “${reading.label}” ${needs}. Change the players or the reading.`;
}

/** What follows the "?" in a game's address. @param {Choice} choice */
export const tableQuery = (choice) => queryFor({ ...choice, seed: choice.seed.trim() });
