from collections import Counter

import pytest

import playable
from support.balls import struck, verdict

SHORT = {"billiards": {"candle": True}, "trucks": {"target": 4}, "bowling": {}}
FAULTS = "own-ball", "over-table", "lead-end", "knock-down"


def played(name, seed, levels):
    game = playable.new_game(name, seed=seed, options=SHORT[name])
    while not game.over:
        game.play(playable.choose(game.view(game.to_act), levels[game.to_act], seed))
    return game


@pytest.mark.parametrize("name", SHORT)
def test_the_gamester_beats_random_play_nine_times_in_ten(name):
    assert sum(played(name, s, ["gamester", "random"]).winners == [0] for s in range(10)) >= 9


@pytest.mark.parametrize("name", ["billiards", "trucks"])
def test_ends_between_gamesters_are_short_and_won_by_varied_means(name):
    games = [played(name, seed, ["gamester"] * 2) for seed in range(4)]
    means = Counter(event.rule for game in games for event in game.events if event.gains)
    assert len(means) >= 3
    faults = sum(means[f"{name}.{rule}"] for rule in FAULTS)
    assert faults < means.total() / 2
    assert 3 <= sum(len(game.turns) for game in games) / means.total() <= 12


@pytest.mark.parametrize(
    ("name", "position", "expected"),
    [
        ("billiards", "800,800,1 / 2000,1100,0", ("touch", 1, 0)),
        ("billiards", "1200,500,0 / 1200,150,1", ("hazard", 1, 0)),
        ("trucks", "2700,900,0 / 2600,900,0", ("pass-and-hit", 2, 0)),
    ],
)
def test_a_hint_takes_a_plain_chance_without_a_slip(name, position, expected):
    game = struck(name, position)
    game.play(playable.hint(game.view(0)).move)
    assert verdict(game) == expected


def test_the_computers_hand_is_unsteady():
    view = struck("billiards", "800,800,1 / 2000,1100,0").view(0)
    assert len({playable.choose(view, seed=seed) for seed in range(5)}) > 2
