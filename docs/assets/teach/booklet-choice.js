// What goes into a booklet, as its address has it, and the kit that it comes to.

/** @import { Catalogue, Game, Readings } from "./catalogue.js" */
import { asQuery, fieldsIn, listIn } from "../common/query.js";
import { quoted } from "../common/words.js";
import { forbidding, withReading } from "./catalogue.js";

/**
 * @typedef {object} Choice
 * @property {Record<string, Readings>} games In the order in which they were chosen.
 * @property {string} title
 * @property {number} players The most at a table.
 */

const USUAL_PLAYERS = 4;
const LONGEST_TITLE = 80;

/**
 * The choice in an address, and whatever in it had to be left out:
 * ?games=gleek,put&readings=gleek.card-rate:twelve&players=6&title=Muster
 * @type {(search: string, games: Record<string, Game>) => {choice: Choice, unread: string[]}}
 */
export function choiceIn(search, games) {
  const { fields, unread } = fieldsIn(search, ["games", "readings", "players", "title"]);
  const title = (fields.title ?? "").slice(0, LONGEST_TITLE);
  /** @type {Choice} */
  const choice = { games: {}, title, players: USUAL_PLAYERS };
  for (const id of listIn(fields.games)) {
    if (Object.hasOwn(games, id)) choice.games[id] = {};
    else unread.push(`There is no game ${quoted(id)}.`);
  }
  for (const named of listIn(fields.readings)) {
    const [, id = "", crux, reading] = named.match(/^(.*?)\.(.*?)\s*:\s*(.*)$/) ?? [];
    const readings = Object.hasOwn(choice.games, id) &&
      withReading(games[id], choice.games[id], crux, reading);
    if (readings) choice.games[id] = readings;
    else unread.push(`These games have no reading ${quoted(named)}.`);
  }
  const { players } = fields;
  if (Object.values(games).some((game) => game.players.includes(Number(players)))) {
    choice.players = Number(players);
  } else if (players) unread.push(`No game is for ${quoted(players)} players.`);
  return { choice, unread };
}

/** @param {Choice} choice */
export const bookletQuery = ({ games, title, players }) =>
  asQuery({
    games: Object.keys(games).join(),
    readings: Object.entries(games).flatMap(([id, readings]) =>
      Object.entries(readings).map(([crux, reading]) => `${id}.${crux}:${reading}`)
    ).join(),
    players: players === USUAL_PLAYERS ? "" : String(players),
    title,
  });

/** As many as the game and the table both allow, or else the fewest that the game needs.
 * @type {(game: Game, readings: Readings, most: number) => number} */
export function playersAt(game, readings, most) {
  const allowed = game.players.filter((count) => !forbidding(game, readings, count));
  return allowed.findLast((count) => count <= most) ?? allowed[0];
}

/**
 * Each thing to bring: enough for any one of the games, and for all of them at once.
 * @type {(choice: Choice, catalogue: Catalogue) => {name: string, inTurn: number, atOnce: number, games: string[]}[]}
 */
export const jointKit = (choice, { games, kit }) =>
  Object.entries(kit).flatMap(([item, name]) => {
    const users = Object.keys(choice.games).filter((id) => item in games[id].kit);
    const amounts = users.map((id) => {
      const { count, each } = games[id].kit[item];
      return each ? count * playersAt(games[id], choice.games[id], choice.players) : count;
    });
    const atOnce = amounts.reduce((sum, amount) => sum + amount, 0);
    const titles = users.map((id) => games[id].title);
    return users.length ? [{ name, inTurn: Math.max(...amounts), atOnce, games: titles }] : [];
  });
