// Says how the table is set, before a game has begun.

/** @import { Seat } from "../../types/messages.js" */
/** @import { TableConfig } from "../../types.js" */
/** @import { Setting } from "../../../common/setting.js" */
import { spelt } from "../../../common/setting.js";
import { listed } from "../../../common/words.js";
import { namesAt } from "../../game/names.js";

/** @type {Record<Seat, string>} */
export const SEAT_LABELS = {
  person: "A person",
  novice: "Computer: easy",
  gamester: "Computer: hard",
};

/** Each reading that is not the default, with its question. A saved game may name one that has gone.
 * @type {(readings: Record<string, string>, config: TableConfig) => string[]} */
export const rivalsInWords = (readings, { presets, cruxes, questions }) =>
  Object.entries(readings)
    .filter(([crux, id]) => id !== presets.default[crux])
    .map(([crux, id]) => `${questions[crux] ?? crux} ${cruxes[crux]?.[id] ?? id}.`);

/** @type {(choices: Setting, config: TableConfig, typed: string[], eitherLevel: boolean) => string} */
export function settingInWords(choices, config, typed, eitherLevel) {
  const { seats, seed, readings, options, position } = choices;
  const names = namesAt(seats, typed).map((name, seat) => name || config.names[seat]);
  /** @param {Seat} kind */
  const held = (kind) => names.filter((_, seat) => seats[seat] === kind);
  const people = held("person");
  const players = seats.map((seat, n) =>
    seat === "person" && people.length === 1 ? "you" : names[n]
  );
  const levels = Object.entries({
    "as a novice": held("novice"),
    "as well as it can": held("gamester"),
  })
    .filter(([, named]) => named.length)
    .map(([level, named]) => eitherLevel ? listed(named) : `${listed(named)} ${level}`);
  const rivals = rivalsInWords(readings, config);
  const agreed = Object.entries(options).map(([id, value]) =>
    `${config.options[id]?.label ?? id}: ${spelt(value)}.`
  );
  return [
    `The table is set for ${listed(players)}.`,
    levels.length > 0 && `The computer plays ${levels.join(", and ")}.`,
    seed !== null && `This is game number ${seed}, which has the same luck for everyone.`,
    ...agreed,
    position !== null && "It starts from a chosen position.",
    rivals.length > 0 &&
    `Chosen ${rivals.length > 1 ? "readings" : "reading"}: ${rivals.join(" ")}`,
  ].filter(Boolean).join(" ");
}
