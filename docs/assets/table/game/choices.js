// What the next game will be begun with: by default, by the reader's habit, or like another game.

/** @import { Seat, Setting } from "../../common/setting.js" */
/** @import { GameInHand } from "../types/messages.js" */
/** @import { TableConfig } from "../types.js" */
/** @import { Level } from "./saved-games.js" */
/** @import { World } from "./state.js" */
import { fieldsIn } from "../../common/query.js";
import { FIELDS, queryFor, settingIn } from "../../common/setting.js";
import { fieldsOf } from "./record.js";

/** The defaults, but for what is given. @type {(config: TableConfig, given?: Partial<Setting>) => Setting} */
export function choicesWith(config, given = {}) {
  const { usualPlayers: length, presets, options: offered } = config;
  const { seats = Array.from({ length }, (_, seat) => seat ? "gamester" : "person") } = given;
  const agreed = Object.entries(given.options ?? {})
    .filter(([id, value]) => value !== (offered[id]?.default ?? seats.length));
  return {
    seats,
    options: Object.fromEntries(agreed),
    readings: { ...presets.default, ...given.readings },
    position: given.position ?? null,
    seed: given.seed ?? null,
  };
}

/** Those that would begin another game like this. An address's seed holds while the game is of it.
 * @type {(game: GameInHand, config: TableConfig, seed?: number | null) => Setting} */
export function choicesOf({ record, seats }, config, seed) {
  const fields = fieldsOf(record);
  return choicesWith(config, { ...fields, seats, seed: fields.seed === seed ? seed : null });
}

/** What follows the "?" of an address that makes these choices. It is empty for the defaults.
 * @type {(choices: Setting, config: TableConfig) => string} */
export const queryOf = (choices, config) => queryFor(choices, choicesWith(config));

/** With the computer at this level in all its seats. @type {(seats: Seat[], level: Level) => Seat[]} */
export const atLevel = (seats, level) => seats.map((seat) => seat === "person" ? seat : level);

/** Null if the computer has no seat, or plays at both levels. @type {(seats: Seat[]) => Level | null} */
export function levelOf(seats) {
  const levels = new Set(seats.filter((seat) => seat !== "person"));
  return levels.size === 1 ? [...levels][0] : null;
}

/** As the reader last chose, in any tab. Whatever the game no longer allows is left out.
 * @type {(world: World) => Setting} */
export function usualChoices({ config, saved }) {
  const { setting } = settingIn(fieldsIn(saved.habit, FIELDS).fields, config);
  const choices = choicesWith(config, setting);
  // One level is kept for all games, and a mixture only for this.
  const seats = levelOf(choices.seats) ? atLevel(choices.seats, saved.level) : choices.seats;
  return { ...choices, seats };
}

/** @type {(chosen: Partial<Setting>, world: World) => void} */
export function makeUsual(chosen, world) {
  const { config, saved } = world;
  const choices = choicesWith(config, { ...usualChoices(world), ...chosen });
  saved.level = levelOf(choices.seats) ?? saved.level;
  saved.habit = queryOf({ ...choices, seed: null, position: null }, config);
}

/** The seats that people hold. @type {(seats: Seat[]) => number[]} */
export const peopleIn = (seats) => seats.flatMap((held, seat) => held === "person" ? [seat] : []);
