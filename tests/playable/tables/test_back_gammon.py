import pytest

from support.playing import play
from support.tables import THROWS, outcomes, thrown

# The loser's men. Seat 1's own 7 point is 18.
OUTSIDE = "19:14 18:1"
ALL_HOME = "19:15"
TAKEN_UP = "bar:1 19:14"
BEARING = "19:14"


def test_there_are_447_opening_plays():
    plays = {throw: len(outcomes("back-gammon", None, *throw)) for throw in THROWS}
    assert [plays[face, face] for face in range(1, 7)] == [42, 75, 73, 52, 4, 11]
    assert sum(plays.values()) == 447


@pytest.mark.parametrize(
    ("loser", "throw", "readings", "games", "rule"),
    [
        (BEARING, (2, 1), {}, 1, "end"),  # Cotton p. 156
        (BEARING, (2, 2), {}, 2, "off-with-doublets"),
        (OUTSIDE, (2, 1), {}, 3, "back-gammon"),
        (OUTSIDE, (2, 2), {}, 4, "back-gammon"),  # Cotton p. 157
        (ALL_HOME, (2, 1), {}, 1, "end"),
        ("19:13 18:1", (2, 1), {}, 1, "end"),
        (OUTSIDE, (2, 1), {"gammon_score": "willughby"}, 2, "back-gammon"),
        (OUTSIDE, (2, 2), {"gammon_score": "willughby"}, 3, "back-gammon"),
        (OUTSIDE, (2, 2), {"gammon_score": "single"}, 1, "end"),
        (OUTSIDE, (2, 2), {"come_in": "entered"}, 2, "off-with-doublets"),
        (TAKEN_UP, (2, 2), {"come_in": "entered"}, 4, "back-gammon"),
    ],
)
def test_what_a_game_is_worth(loser, throw, readings, games, rule):
    game = play(thrown("back-gammon", f"2:1 / {loser}", *throw, **readings), "2/off 2")
    assert (game.scores, game.events[-1].rule) == ([games, 0], f"back-gammon.{rule}")


def test_the_readings_of_irish_hold_here_too():
    blocked, last_three = "24:1 1:14 / 20:13 13:2", "6:1 5:1 2:1 / 19:2"
    assert len(outcomes("back-gammon", blocked, 6, 5)) == 1
    assert len(outcomes("back-gammon", blocked, 6, 5, must_play="any-order")) == 2
    assert len(outcomes("back-gammon", last_three, 5, 2)) == 4
    assert len(outcomes("back-gammon", last_three, 5, 2, bearing="must-bear")) == 1
