"""Whatever a caller passes, the answer is one of the errors that the manual promises."""

import json
from itertools import repeat

import pytest

import playable
from playable.core.chance import Chance
from playable.core.record import MOST_MOVES
from playable.core.settling import MOST_STACKED
from playable.core.sharing import link_code, record_in_link, saved_file, saved_log

GAME = playable.new_game("whist", seed=1, deck=["AS"])
VIEW = GAME.view(0)
NODDY = {"game": "noddy", "hands": ["KS QH 5D"], "turned": "5C"}
ODD = [6, 0, 1.5, True, "?", b"\x01", [[]], [None], {6: 6}, object()]
# Each function with good arguments, and those to spoil. Some odd values are good ones.
CALLS = [
    (playable.new_game, {"game": "hazard"}, "game readings options dice position", []),
    (playable.new_game, {"game": "whist"}, "players deck", []),
    (playable.new_game, {"game": "irish"}, "position", []),
    (playable.new_game, {"game": "whist"}, "seed", [6, 0]),
    (playable.replay, {}, "record", []),
    (playable.reckon, NODDY, "game hands turned dropped readings played main throw", []),
    (playable.reckon, NODDY, "dealer", [0]),
    (playable.reckon, NODDY, "finished", [True]),
    (playable.reckon, {"game": "hazard", "main": 7, "throw": 4}, "main throw", [6]),
    (playable.choose, {"view": VIEW}, "view level", []),
    (playable.choose, {"view": VIEW, "level": "random"}, "seed", [6, 0]),
    (playable.hint, {}, "view", []),
    (GAME.view, {}, "seat", [0]),
    (GAME.play, {}, "move", []),
]


@pytest.mark.parametrize(
    ("call", "good", "name", "fine"),
    [
        pytest.param(call, good, name, fine, id=f"{call.__name__}-{name}")
        for call, good, names, fine in CALLS
        for name in names.split()
    ],
)
def test_an_argument_of_the_wrong_type_is_refused(call, good, name, fine):
    for odd in (odd for odd in ODD if not any(odd is value for value in fine)):
        with pytest.raises((playable.BadSetup, playable.BadRecord, playable.IllegalMove)):
            call(**good | {name: odd})


@pytest.mark.parametrize("field", VIEW)
def test_a_view_with_a_field_lost_or_spoilt_is_refused(field):
    for view in ({name: VIEW[name] for name in VIEW if name != field}, VIEW | {field: 1.5}):
        with pytest.raises(playable.BadSetup, match=field):
            playable.choose(view)


def test_a_byte_order_mark_does_not_spoil_a_file():
    file = saved_file(GAME)
    assert playable.replay("\ufeff" + file).record() == GAME.record()
    assert saved_log("\ufeff" + file) == saved_log(file) != []


@pytest.mark.parametrize(
    ("game", "field", "item"),
    [("hazard", "moves", "throw"), ("hazard", "dice", 1), ("whist", "deck", "AS")],
)
def test_a_short_link_to_a_game_past_the_limits_is_refused_unplayed(game, field, item):
    fields = json.loads(playable.new_game(game).record())
    link = link_code(json.dumps(fields | {field: [item] * (max(MOST_MOVES, MOST_STACKED) + 1)}))
    with pytest.raises(playable.BadRecord, match="at most 200,000"):
        playable.replay(record_in_link(link))


def test_endless_dice_are_refused():
    with pytest.raises(playable.BadSetup, match="at most 200,000"):
        playable.new_game("hazard", dice=repeat(6))


def test_stacked_dice_and_cards_are_used_up_in_order():
    chance = Chance(0, ["KS", "AS", "AS"], [6, 5, 4])
    assert [chance.throw(2), chance.throw(2)[:1]] == [[6, 5], [4]]
    assert [chance.shuffle(["AS", "KS"]) for _ in range(2)] == [["KS", "AS"], ["AS", "KS"]]
