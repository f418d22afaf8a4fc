// Every saved game as one file, to outlast the browser's storage or to move to another browser.

import { saveAs } from "./dialog.js";
import { entryAt, GAME_KEY, newGameKey, shelf } from "./shelf.js";
import { Tally } from "./tally.js";

const FORMAT = "tib-and-tom saved games 1";
const MOST_BYTES = 20_000_000;
const tally = new Tally(shelf.storage);

/** @type {(count: number) => string} */
const games = (count) => `${count} ${count === 1 ? "game" : "games"}`;

/** @returns {string} What came of it. */
export function downloadAll() {
  const kept = shelf.all().map((game) => [game.key, JSON.stringify(game)]).sort();
  const fields = { format: FORMAT, games: Object.fromEntries(kept), tally: tally.results() };
  if (!kept.length && !Object.keys(fields.tally).length) return "No game is saved here yet.";
  saveAs("tib-and-tom-games.json", JSON.stringify(fields, null, 1));
  return `The file holds ${games(kept.length)}.`;
}

/**
 * Take a file of either kind. All the games are restored; anything else is the table's to judge.
 * @param {File} file
 * @param {(text: string, game: unknown) => Promise<string> | string} openOne Told what game it names.
 * @returns {Promise<string>} What came of it.
 */
export async function takeFile(file, openOne) {
  if (file.size > MOST_BYTES) {
    return `That file is too large: the limit is ${MOST_BYTES / 1e6} MB.`;
  }
  const text = await file.text();
  let fields;
  try {
    fields = Object(JSON.parse(text));
  } catch {
    return "This is not a whole file of saved games: it is cut off, or is not JSON.";
  }
  if (fields.format !== FORMAT) return openOne(text, fields.game);
  for (const [key, result] of Object.entries(Object(fields.tally))) {
    if (GAME_KEY.test(key)) tally.note(key, result);
  }
  return restore(Object.entries(Object(fields.games)));
}

/** Adds to the games that are here, and replaces none. @type {(entries: [string, unknown][]) => string} */
function restore(entries) {
  const held = new Set(shelf.all().map(({ record, seats }) => record + seats));
  const count = { added: 0, present: 0, noRoom: 0, damaged: 0 };
  for (const [key, stored] of entries) {
    const game = typeof stored === "string" && entryAt(key, stored);
    if (!game) count.damaged++;
    else if (held.has(game.record + game.seats)) count.present++;
    else {
      const place = shelf.find(key) ? newGameKey(key.split("/")[0]) : key;
      count[shelf.put({ ...game, key: place }) ? "added" : "noRoom"]++;
    }
  }
  const { added, present, noRoom, damaged } = count;
  return [
    `Added ${games(added + noRoom)}.`,
    added + noRoom && "Each is under Saved games, on its own game’s page.",
    present && `This browser already had ${games(present)}.`,
    noRoom && `It has no room to keep ${games(noRoom)} for long, so keep the file.`,
    damaged && `Left out ${games(damaged)} that the file has in a damaged state.`,
  ].filter(Boolean).join(" ");
}
