// What the page says of each game, and the readings that may be chosen. See pages/teaching.py.

/**
 * @typedef {{label: string, says: string, players: number[]}} Reading
 * @typedef {{question: string, usual: string, readings: Record<string, Reading>}} Crux
 * @typedef {object} Game
 * @property {string} title
 * @property {string} summary
 * @property {string} caution
 * @property {number[]} players
 * @property {number} usualPlayers
 * @property {string[]} names
 * @property {Record<string, Crux>} cruxes
 * @property {Record<string, import("../common/setting.js").Option>} options
 * @property {string | null} opening
 * @property {Record<string, {count: number, each: boolean}>} kit
 * @typedef {{games: Record<string, Game>, kit: Record<string, string>}} Catalogue
 * @typedef {Record<string, string>} Readings Only those that are not the default.
 */

/** Null if the game has no such reading.
 * @type {(game: Game, readings: Readings, crux: string, reading: string) => Readings | null} */
export function withReading(game, readings, crux, reading) {
  const known = Object.hasOwn(game.cruxes, crux) && game.cruxes[crux];
  if (!known || !Object.hasOwn(known.readings, reading)) return null;
  const { [crux]: _, ...others } = readings;
  return reading === known.usual ? others : { ...others, [crux]: reading };
}

/** @type {(game: Game, readings: Readings) => [string, string][]} Each crux, with its reading. */
export const inForce = (game, readings) =>
  Object.entries(game.cruxes).map(([id, crux]) => [id, readings[id] ?? crux.usual]);

/** A reading in force that cannot be played by so many.
 * @type {(game: Game, readings: Readings, players: number) => Reading | undefined} */
export const forbidding = (game, readings, players) =>
  inForce(game, readings)
    .map(([crux, reading]) => game.cruxes[crux].readings[reading])
    .find((reading) => !reading.players.includes(players));
