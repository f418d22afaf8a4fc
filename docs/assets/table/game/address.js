// A game's address sets up the table: ?seed=7&players=person,novice&readings=turned-four:tiddy

/** @import { Seat } from "../types/messages.js" */
/** @import { TableConfig } from "../types.js" */
/** @import { Change, Choices, Step } from "./state.js" */
import { seedFault } from "../../common/seeds.js";
import { either, quoted } from "../../common/words.js";
import { begin } from "./playing.js";
import { openLink } from "./replay.js";
import { resume } from "./returning.js";
import { BARE, defaultChoices, gameOnTable, PLAYING, Refusal } from "./state.js";

/** @type {Seat[]} */
const SEATS = ["person", "novice", "gamester"];

/** @type {(fault: string) => Refusal} */
const bad = (fault) => new Refusal(`The address cannot set up the table. ${fault}`);

/**
 * The choices that a query makes, or null if it makes none. What it leaves out takes its default.
 * @type {(query: string, config: TableConfig) => Choices | null}
 */
function choicesIn(query, config) {
  const given = [...new URLSearchParams(query)];
  // Addresses are typed from a blackboard too, so "Player" is as good as "players".
  const [seeds, seats, readings] = [/^seeds?$/i, /^players?$/i, /^readings?$/i].map((part) =>
    given.flatMap(([name, value]) => part.test(name) ? value.toLowerCase().split(",") : [])
      .map((word) => word.trim()).filter(Boolean)
  );
  if (!seeds.length && !seats.length && !readings.length) return null;
  const choices = defaultChoices(config);
  const named = Object.fromEntries(readings.map((pair) => readingIn(pair, config)));
  return {
    ...choices,
    seed: seeds.length ? seedIn(seeds.join()) : null,
    seats: seats.length ? seatsIn(seats, config) : choices.seats,
    readings: { ...choices.readings, ...named },
  };
}

/** The query that makes these choices. It is empty for the defaults.
 * @type {(choices: Choices, config: TableConfig) => string} */
export function queryFor({ seed, seats, readings }, config) {
  const usual = defaultChoices(config);
  const rivals = Object.entries(readings).filter(([crux, id]) => id !== usual.readings[crux]);
  const parts = [
    seed !== null && `seed=${seed}`,
    seats.join() !== usual.seats.join() && `players=${seats.join()}`,
    rivals.length > 0 && `readings=${rivals.map((pair) => pair.join(":")).join()}`,
  ].filter(Boolean);
  return parts.length ? `?${parts.join("&")}` : "";
}

/** @param {string} typed */
function seedIn(typed) {
  const fault = seedFault(typed);
  if (fault) throw bad(fault);
  return Number(typed);
}

/** @param {string[]} words @param {TableConfig} config */
function seatsIn(words, { players }) {
  const seats = words.map((word) => {
    const seat = SEATS.find((known) => known === word);
    if (!seat) throw bad(`Each of the players is a ${either(SEATS)}, not ${quoted(word)}.`);
    return seat;
  });
  if (players.includes(seats.length)) return seats;
  const named = `${quoted(words.join())} names ${seats.length}`;
  throw bad(`This game is for ${either(players)} players, but ${named}.`);
}

/** @param {string} pair @param {TableConfig} config */
function readingIn(pair, { cruxes }) {
  const [crux, reading] = pair.split(/\s*:\s*(.*)/);
  if (!Object.hasOwn(cruxes, crux)) {
    const known = Object.keys(cruxes);
    const advice = known.length ? `Try ${either(known)}.` : "It has only one set of rules.";
    throw bad(`This game has no readings of ${quoted(crux)}. ${advice}`);
  }
  if (Object.hasOwn(cruxes[crux], reading)) return [crux, reading];
  const known = Object.keys(cruxes[crux]).map((id) => `${crux}:${id}`);
  throw bad(`There is no reading ${quoted(pair)}. Try ${either(known)}.`);
}

/** @type {(hash: string) => boolean} */
export const isLink = (hash) => new URLSearchParams(hash.slice(1)).has("game");

/**
 * The page has loaded. An address that has just been followed wins over what the tab holds; after
 * a reload, or Back, the tab goes on with what it has.
 * @type {(address: {search: string, hash: string}, followed: boolean) => Step}
 */
export const arrive = ({ search, hash }, followed) => async (state, world) => {
  // Where storage is forbidden, the address is all that a reload has to go by.
  const wins = followed || !world.saved.hasTab();
  const { own } = state;
  try {
    if (isLink(hash) && (wins || !gameOnTable(state))) {
      return await openLink(hash.slice(1))(state, world);
    }
    const choices = wins && choicesIn(search, world.config);
    if (!choices) return await resume(state, world);
    if (own) world.saved.setAside(own);
    const notice = own && { kind: "set-aside", game: own, by: "another game" };
    return /** @type {Change} */ ({
      ...BARE,
      own: null,
      mode: PLAYING,
      choices,
      asked: {},
      notice,
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...await resume(state, world), notice: error.notice };
  }
};

/** An address that ends in #play begins a game, if there is none and nothing is amiss. @type {Step} */
export const invite = (state, world) =>
  gameOnTable(state) || state.notice?.kind === "refused" ? {} : begin()(state, world);
