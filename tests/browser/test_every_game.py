import json
import sys

import brotli
import pytest

import playable
from edition.common.root import find_root
from edition.runtime.packing import bundle
from playable.browser.seats import write_file
from playable.core.catalogue import family_of
from playable.core.game import follow
from playable.reckoner import reckoned
from support.balls import struck
from support.games import swept
from support.hands import RECORDS, kept
from support.playing import play_at_random
from support.runtime import files_of

# The site has this module only within a bundle, so it is served from its source.
CLIENT = "assets/table/worker/client.js"
IN_THE_RUNTIME = """async ([root, game, requests]) => {
  const { WorkerClient } = await import(root + "assets/table/worker/client.js");
  const { runtime } = JSON.parse(document.querySelector("[data-config]").textContent);
  runtime.files.game = game;
  const engine = new WorkerClient(runtime, root, false, () => {});
  const replies = [];
  for (const request of requests) replies.push(await engine.ask(request));
  return replies.map((reply) => reply.file ?? reply.game?.record ?? reply.reckoning ?? reply);
}"""


@pytest.mark.parametrize("game", swept())
def test_a_game_is_played_to_its_end_as_in_native_python(table, game):
    # Play for me makes every move at Chess, and two gamesters would take very long.
    seats = "&players=person,novice" if game == "chess" else ""
    table.page.goto(f"{table.address}games/{game}/?seed=7{seats}")
    table.game = game
    table.sit_down().press("[data-start]").play_to_the_end()
    native = playable.replay(table.record)
    assert native.over
    assert "The game is over" in table.page.text_content("[data-prompt]")
    rules = table.page.eval_on_selector_all("[data-event]", "all => all.map(e => e.dataset.event)")
    assert rules[::-1] == [event["rule"] for event in native.view(0)["events"]]


HANDS = {
    "bone-ace": {"hands": ["KS QS AD", "2C 3C AH"]},
    "bouillotte": {"hands": ["AS KS 9D", "QH 9H 8C", "AH KH QC", "AD KC 8S"], "turned": "8H"},
    "costly-colours": {"hands": ["7H 8H 9D"], "turned": "JD"},
    "cribbidge": {"hands": ["7h, 8♥ 5❤️ 2C"], "turned": "9H"},
    "gleek": {"hands": ["AS AH AD AC KS KH KD JH 5H 9C 8C 7D"], "turned": "7H"},
    "hazard": {"main": 7, "throw": 12},
    "noddy": {"played": "5S 5H 5D KC 6S"},
    "picket": {
        "hands": ["AS KS QS JS TS AH KH QH AD 7D AC 6C", "9S 8S JH TH 9H KD QD JD KC QC JC 8C"]
    },
    "post-and-paire": {"hands": ["KS TH AD", "9S 9D 5C"], "turned": "4C"},
}


def requests_and_native_answers(name):
    """A start, the kept record with its events, a reckoning, and some of the opponent's moves."""
    whole = kept(name)
    seats = ["gamester"] * whole.setup.players
    start = {"id": name, "seats": seats, "seed": 7, "readings": {}, "options": {}, "position": None}
    yield {"do": "start", **start}, playable.new_game(name, len(seats), seed=7).record()
    in_hand = {"record": whole.record(), "seats": seats}
    yield {"do": "share", "game": in_hand}, write_file(whole, seats)
    if name in reckoned():
        reckoning = json.loads(json.dumps(playable.reckon(name, **HANDS[name]).as_json()))
        yield {"do": "reckon", "id": name, "entry": HANDS[name]}, reckoning
    if family_of(name) == "balls":
        # Wild strokes try the arithmetic harder than a kept game's do.
        wild = play_at_random(struck(name, None))
        yield {"do": "share", "game": {**in_hand, "record": wild.record()}}, write_file(wild, seats)
    for part in range(4):
        begun = follow(whole.setup, whole.turns[: len(whole.turns) * part // 4])
        in_hand = {"record": begun.record(), "seats": seats}
        begun.play(playable.choose(begun.view(begun.to_act), seed=whole.setup.seed))
        yield {"do": "move", "game": in_hand, "holder": None, "move": None}, begun.record()


def test_every_game_starts_replays_and_is_opposed_in_the_runtime_as_in_native_python(table, served):
    # So that one Worker will do, it is given every game's files at once.
    files = {n: file for game in playable.games() for n, file in files_of(served, game).items()}
    every = brotli.compress(bundle(files), quality=1)
    table.page.context.route("**/every.bin", lambda route: route.fulfill(body=every))
    table.page.route(
        f"**/{CLIENT}", lambda route: route.fulfill(path=find_root() / "docs" / CLIENT)
    )
    as_game = {"address": "every.bin", "size": len(every)}
    table.visit("chess")
    assert {path.stem for path in RECORDS.iterdir()} == set(playable.games())
    pairs = [pair for game in playable.games() for pair in requests_and_native_answers(game)]
    requests, expected = map(list, zip(*pairs, strict=True))
    assert table.page.evaluate(IN_THE_RUNTIME, [table.address, as_game, requests]) == expected


def test_the_library_is_precompiled_and_in_a_release_so_are_the_engines(served, site):
    compiled = served != site or sys.version_info[:2] == (3, 14)
    for archive in ("library", "engines", *playable.games()):
        for name in files_of(served, archive):
            ours = name.startswith(("playable/", "chess/", "sitecustomize"))
            assert name.endswith(".py" if ours and not compiled else ".pyc"), name
