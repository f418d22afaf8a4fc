// The address and the table agree; and what is chosen or played is kept, even with no room.

import { deepStrictEqual as equal, match, ok } from "node:assert";
import { entryAt } from "../../../docs/assets/common/shelf.js";
import { begin } from "../../../docs/assets/table/game/playing.js";
import { fieldsOf } from "../../../docs/assets/table/game/record.js";
import { discard } from "../../../docs/assets/table/game/returning.js";
import { Tab, test } from "./browser.js";

const [TIDDY, TIB] = ["tiddy", "tib"].map((id) => `?seed=4&readings=turned-four:${id}#play`);
const onTable = (tab) => fieldsOf(tab.state.shown.game.record);

async function play(tab, turns = 2) {
  for (await tab.flow(); turns--; await tab.flow()) tab.store.move(null);
  return tab;
}

test("Back and Forward each find the game that was begun from their address", async (browser) => {
  const tab = await play(await browser("gleek").open(TIDDY));
  const first = onTable(tab);
  const second = onTable(await play(await tab.go(TIB), 1));
  equal([first.readings["turned-four"], second.readings["turned-four"]], ["tiddy", "tib"]);
  equal(onTable(await tab.travel(-1)), first);
  equal(onTable(await tab.travel(1, false)), second);
  equal(tab.entries.map(({ url }) => url.search + url.hash), [TIDDY, TIB]);
});

test("Back sets the table afresh if no move was made there", async (browser) => {
  const tab = await (await browser("gleek").open(TIDDY)).go(TIB);
  equal(onTable(await tab.travel(-1)).readings["turned-four"], "tiddy");
});

test("a reload before Python has answered still gives the new address its table", async (browser) => {
  const tab = await play(await browser("gleek").open(TIDDY));
  const { link } = await (await browser("gleek").open("?seed=9#play")).share();
  const { engine } = tab;
  for (const [address, seed] of [[`#${link}`, 9], ["?seed=5#play", 5]]) {
    tab.engine = () => new Promise(() => {});
    tab.go(address);
    await new Promise((done) => setTimeout(done));
    tab.engine = engine;
    equal(onTable(await tab.reload()).seed, seed);
  }
});

test("each link in the history opens its own game", async (browser) => {
  const linkTo = async (seed) =>
    (await (await browser("put").open(`?seed=${seed}#play`)).share()).link;
  const tab = await (await browser("put").open(`#${await linkTo(1)}`)).go(`#${await linkTo(2)}`);
  equal(onTable(await tab.travel(-1)).seed, 1);
  equal(onTable(await tab.travel(1, false)).seed, 2);
});

test("the address follows the table when the reader moves on", async (browser) => {
  const tab = await play(await browser("gleek").open(TIDDY));
  await tab.store.choose({ "turned-four": "tib" });
  equal(tab.url.search, "?seed=4");
  await tab.take(begin({ seats: ["person", "novice", "novice"], options: { deals: 2 } }));
  equal(tab.url.search, "?players=person,novice,novice&options=deals:2");
  const game = onTable(tab);
  equal(onTable(await tab.reload()), game);
});

test("when its game is deleted, an address still sets its seed", async (browser) => {
  const tab = await play(await browser("gleek").open(TIDDY));
  await tab.take(discard(tab.saved.last()));
  equal([tab.state.shown, tab.state.choices.seed], [null, 4]);
  equal(onTable(await tab.reload()).seed, 4);
});

test("only a game that is in the list is said to be there", async (browser) => {
  const tab = await browser("gleek").open(TIDDY);
  equal((await tab.go(TIB)).state.notice, null);
  const { key } = (await play(tab)).state.own;
  equal((await tab.go(TIDDY)).state.notice.game.key, key);
});

test("a misspelt part of an address is named, and the rest is used", async (browser) => {
  const tab = await browser("gleek").open("?seed=4&palyers=novice&utm_source=mail#play");
  match(tab.state.notice.text, /“palyers”.*players/);
  equal(onTable(tab).seed, 4);
  equal((await browser("gleek").open("?h=tib&fbclid=1")).state.notice, null);
});

test("an address gives agreed numbers and a position", async (browser) => {
  equal(onTable(await browser("hazard").open("?options=Purse:+30#play")).options.purse, 30);
  const position = "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1";
  const tab = await browser("chess").open(`?position=${encodeURIComponent(position)}#play`);
  equal(onTable(tab).position, position);
});

test("what was chosen is remembered with no move made, but an address overrules it", async (browser) => {
  const tab = await browser("gleek").open();
  const chosen = { seats: ["novice", "person", "novice"], options: { deals: 2 } };
  await (await tab.take(begin(chosen))).store.choose({ "card-rate": "twelve" });
  const { seats, options, readings } = (await tab.browser.open()).state.choices;
  equal([{ seats, options }, readings["card-rate"]], [chosen, "twelve"]);
  const set = (await tab.browser.open("?seed=4")).state.choices;
  equal([set.seats[1], set.options, set.readings["card-rate"]], ["gamester", {}, "one"]);
});

test("two frames in one tab each keep their own table", async (browser) => {
  const [shared, kept] = [browser("gleek"), new Map()];
  const frames = ["0", "1"].map((place) => new Tab(shared, kept, place));
  for (const frame of frames) await play(await frame.go("#play"));
  const games = frames.map(onTable);
  ok(games[0].seed !== games[1].seed);
  for (const [place, frame] of frames.entries()) equal(onTable(await frame.reload()), games[place]);
});

test("with storage full, the list is never stale and the warning outlasts a reload", async (browser) => {
  const tab = await play(await browser("gleek").open(TIDDY), 1);
  tab.browser.full = ["localStorage"];
  const { record } = (await play(tab)).state.own;
  await tab.reload();
  equal([tab.shelf.all().map((kept) => kept.record), tab.saved.failing], [[record], true]);
  tab.browser.full = [];
  equal([(await play(tab, 1)).saved.failing, tab.shelf.all().length], [false, 1]);
});

test("an entry that is damaged in any part is no saved game", async (browser) => {
  const { key, ...whole } = (await play(await browser("gleek").open(TIDDY))).saved.last();
  const entry = (changes) => entryAt(key, JSON.stringify({ ...whole, ...changes }));
  const withRecord = (changes) => ({
    record: JSON.stringify({ ...fieldsOf(whole.record), ...changes }),
  });
  ok(entry({}));
  const damaged = [
    ...[{ readings: null }, { readings: { a: {} } }, { options: null }].map(withRecord),
    ...[{ moves: "pass" }, { game: "put" }, { players: 2 }].map(withRecord),
    ...[{ record: null }, { seats: ["person", "cat", "novice"] }, { scores: [1] }],
    ...[{ origin: "constructor" }, { at: "noon" }, { asPlayed: {} }],
  ];
  equal(damaged.filter(entry), []);
});
