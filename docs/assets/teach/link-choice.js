// The table that a teacher has chosen, as it is read from an address and written as a link.

/** @import { Game, Readings } from "./catalogue.js" */
import { seedFault } from "../common/seeds.js";
import { either, quoted } from "../common/words.js";
import { asQuery, forbidding, listIn, withReading } from "./catalogue.js";

/** @typedef {{game: string, seats: string[], seed: string, readings: Readings, alone: boolean}} Choice */

export const SEATS = { person: "A person", novice: "A novice", gamester: "A gamester" };
const FIRST_GAME = "put";

/** So many seats, of which those already chosen stay. @type {(count: number, seats?: string[]) => string[]} */
export const seated = (count, seats = ["person"]) =>
  Array.from({ length: count }, (_, seat) => seats[seat] ?? "novice");

/** @type {(id: string, game: Game, kept: Pick<Choice, "seed" | "alone">) => Choice} */
export const usualChoice = (id, game, { seed, alone }) => ({
  game: id,
  seats: seated(game.usualPlayers),
  seed,
  alone,
  readings: {},
});

/**
 * The choice in an address, and whatever in it had to be left out.
 * @type {(search: string, games: Record<string, Game>) => {choice: Choice, unread: string[]}}
 */
export function choiceIn(search, games) {
  const query = new URLSearchParams(search);
  const named = listIn(query, "game").join() || FIRST_GAME;
  const id = Object.hasOwn(games, named) ? named : FIRST_GAME;
  const game = games[id];
  const alone = query.get("opens") === "table";
  const choice = usualChoice(id, game, { seed: query.get("seed") ?? "", alone });
  if (id !== named) return { choice, unread: [`There is no game ${quoted(named)}.`] };

  const unread = [];
  const seats = listIn(query, "players");
  if (game.players.includes(seats.length) && seats.every((seat) => Object.hasOwn(SEATS, seat))) {
    choice.seats = seats;
  } else if (seats.length) {
    const allowed = `${either(game.players)} players, each a ${either(Object.keys(SEATS))}`;
    unread.push(`${game.title} is for ${allowed}, and not ${quoted(seats.join())}.`);
  }
  for (const pair of listIn(query, "readings")) {
    const [crux, reading] = pair.split(/\s*:\s*(.*)/);
    const readings = withReading(game, choice.readings, crux, reading);
    if (readings) choice.readings = readings;
    else unread.push(`${game.title} has no reading ${quoted(pair)}.`);
  }
  return { choice, unread };
}

/** Why no table could be set so, or nothing. @type {(choice: Choice, game: Game) => string} */
export function refusal({ seats, seed, readings }, game) {
  const fault = seed.trim() && seedFault(seed.trim());
  if (fault) return fault;
  const reading = forbidding(game, readings, seats.length);
  if (!reading) return "";
  const needs = `is for ${either(reading.players)} players, not ${seats.length}`;
  return `The reading “${reading.label}” ${needs}. Change the players or the reading.`;
}

/** What follows the "?" in a game's address. @param {Choice} choice */
export const tableQuery = ({ seats, seed, readings }) =>
  asQuery({
    seed: seed.trim(),
    players: seats.join(),
    readings: Object.entries(readings).map((pair) => pair.join(":")).join(),
  });
