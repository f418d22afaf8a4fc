// What goes from one game to the next: the level, people's names, and the tally. And Skip ahead.

import { deepStrictEqual as equal, doesNotMatch, match, ok } from "node:assert";
import { may } from "../../../docs/assets/table/game/phase.js";
import * as playing from "../../../docs/assets/table/game/playing.js";
import { movesOf } from "../../../docs/assets/table/game/record.js";
import * as replay from "../../../docs/assets/table/game/replay.js";
import { test } from "./browser.js";

async function finish(tab) {
  while (!tab.state.shown.view.over) {
    const { waiting_for, view } = tab.state.shown;
    await tab.take(playing.uncover(view.to_act));
    await tab.take(waiting_for === "computer" ? playing.computer() : playing.move(null));
  }
  return tab;
}

test("a newcomer faces novices, and the level last chosen goes to every game", async (browser) => {
  const [put, gleek] = [browser("put"), browser("gleek")];
  gleek.local = put.local;
  equal((await gleek.open()).state.choices.seats, ["person", "novice", "novice"]);
  await (await put.open()).take(playing.begin({ seats: ["person", "gamester"] }));
  equal((await gleek.open()).state.choices.seats, ["person", "gamester", "gamester"]);
});

test("an address without players sets gamesters, and does not change the level", async (browser) => {
  const put = browser("put");
  equal((await put.open("?seed=7#play")).state.own.seats, ["person", "gamester"]);
  equal((await put.open()).state.choices.seats, ["person", "novice"]);
});

test("typed names are in all that is shown, and in nothing that leaves", async (browser) => {
  const gleek = browser("gleek");
  // One takes another seat's usual name, and one would be a pattern to a careless replace.
  (await gleek.open()).saved.names = ["Ben", "Zo$&ë", "Unseated"];
  const tab = await finish(await gleek.open("?seed=7&players=person,person,novice#play"));
  equal(tab.state.shown.view.names, ["Ben", "Zo$&ë", "Cicely"]);
  const { game, ...shown } = (await tab.reload()).state.shown;
  match(JSON.stringify(shown.log), /Zo\$&ë paid/);
  doesNotMatch(JSON.stringify(shown), /Anne|Unseated/);
  doesNotMatch(JSON.stringify([game, await tab.share(), tab.saved.list()]), /Zo\$/);
});

test("the tally counts a lone player's game once, however often it is ended", async (browser) => {
  const put = browser("put");
  const tab = await finish(await put.open("?seed=7&players=person,novice#play"));
  const once = tab.state.shown.view.winners.includes(0) ? "won 1" : "lost 1";
  equal(tab.saved.tally.inWords("put"), once);
  await finish(await (await tab.reload()).take(playing.undo));
  await (await put.open()).take(replay.openLink((await tab.share()).link));
  await finish(await put.open("?seed=8&players=person,person#play"));
  await finish(await put.open("?seed=9&players=novice,novice#play"));
  equal([tab.saved.tally.inWords("put"), tab.saved.tally.inWords("gleek")], [once, ""]);
});

test("#continue opens the last unfinished game in a new tab", async (browser) => {
  const put = browser("put");
  const first = await (await put.open("?seed=7#play")).flow();
  const { own } = (await (await first.take(playing.move(null))).flow()).state;
  equal((await put.open("#continue")).state.own.record, own.record);
});

test("one skip reaches the same turn at once, and the pace then returns", async (browser) => {
  async function watch(skip) {
    const hazard = browser("hazard");
    const tab = await hazard.open();
    tab.pace = 800;
    await tab.go("?seed=7&players=novice,novice,novice,person#play");
    await tab.flow(({ phase }) => phase === "showing");
    ok(may(tab.state).skip);
    if (skip) tab.store.skip();
    const { state } = await tab.flow();
    return { took: hazard.now, moves: movesOf(state.own), state };
  }
  const [watched, skipped] = [await watch(false), await watch(true)];
  equal([skipped.moves, skipped.state.phase], [watched.moves, "waiting"]);
  ok(watched.took >= 1600 && skipped.took <= 800, `${watched.took} and ${skipped.took}`);
  equal([skipped.state.skipping, may(skipped.state).skip], [false, false]);
});
