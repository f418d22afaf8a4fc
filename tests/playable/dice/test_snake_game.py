from collections import Counter
from fractions import Fraction

import pytest

import playable
from playable.dice import snake_game
from support.playing import play

# Faces for `dice=`: 1 is the shared face. The first two sticks are the marked ones.
SSSS, SSPP, SSSP = [1, 1, 1, 1], [1, 1, 2, 2], [1, 1, 1, 2]


def tossing(*falls, **asked):
    game = playable.new_game("snake-game", dice=[face for fall in falls for face in fall], **asked)
    return play(game, *["throw"] * len(falls))


def test_the_sixteen_falls():
    ones = dict.fromkeys(["SSSS", "SSMM", "SSPP", "MMPP"], 1)
    twos = dict.fromkeys(["SSSM", "SSSP", "SMMP", "SMPP"], 2)
    assert ones | twos | {"SSMP": 4} == snake_game.FALLS


def first_players_prospects(chances):
    """By value iteration over (thrower's, other's) counters: P(thrower wins), and mean tosses."""
    states = [(mine, yours) for mine in range(6) for yours in range(6) if mine + yours <= 6]
    wins, tosses = dict.fromkeys(states, 0.5), dict.fromkeys(states, 0.0)
    for _ in range(1500):
        for mine, yours in states:
            win, length = chances[0] * (1 - wins[yours, mine]), 1 + chances[0] * tosses[yours, mine]
            for points in (1, 2):
                after = (mine + points, min(yours, 6 - mine - points))
                win += chances[points] * wins.get(after, 1)
                length += chances[points] * tosses.get(after, 0)
            wins[mine, yours], tosses[mine, yours] = win, length
    return round(wins[0, 0], 6), round(tosses[0, 0], 2)


@pytest.mark.parametrize(
    ("all_same", "two_pairs", "falls", "mean", "prospects"),
    [
        ("shared-face", "matching", (1, 3, 12), "5/12", (0.515365, 34.43)),
        ("shared-face", "two-up", (1, 7, 8), "9/8", (0.538473, 17.62)),
        ("either-side", "matching", (2, 2, 12), "1/2", (0.517711, 27.24)),
        ("either-side", "two-up", (2, 6, 8), "5/4", (0.541284, 15.42)),
    ],
)
def test_what_each_reading_scores(all_same, two_pairs, falls, mean, prospects):
    readings = {"all-same": all_same, "two-pairs": two_pairs}
    ways = Counter(snake_game.worth(fall, readings) for fall in snake_game.FALLS.elements())
    assert (ways[2], ways[1], ways[0]) == falls
    assert Fraction(2 * ways[2] + ways[1], ways[0]) == Fraction(mean)
    assert first_players_prospects({points: n / 16 for points, n in ways.items()}) == prospects


def test_counters_come_from_the_pile_and_then_from_the_other_player():
    opening = [SSSS, SSPP, SSSP, SSSS, SSSP]
    game = tossing(*opening)
    assert (game.scores, game.view(0)["pots"]) == ([3, 2], {"Pile": 1})
    game = tossing(*opening, SSSS)
    assert (game.scores, game.view(0)["pots"]) == ([5, 1], {})
    assert tossing(*opening, SSSS, SSPP).winners == [0]


def test_the_thrower_chooses_whom_to_take_from():
    game = tossing(SSSS, SSSP, SSSS, SSSP, SSSS, SSPP, players=3)
    assert game.legal_moves() == ["take from Anne", "take from Ben"]
    assert play(game, "take from ben").scores == [2, 1, 3]


def test_every_bet_is_fair():
    for bet in snake_game.bets_on_offer(
        {"all-same": "shared-face", "two-pairs": "matching"}
    ).values():
        falls = snake_game.FALLS.elements()
        assert sum(bet.odds if fall in bet.falls else -1 for fall in falls) == 0


def test_the_thrower_bets_first_and_bets_are_kept_apart_from_the_counters():
    game = playable.new_game("snake-game", players=3, dice=SSSS, options={"bets": True})
    play(game, "bet scores", "bet fails", "bet ssss", "throw")
    assert [seat for seat, _ in game.turns] == [0, 1, 2, 0]
    assert game.view(0)["facts"]["purses"] == [3 + 3 - 15, -3 - 3, 15]
    assert game.scores == [2, 0, 0]
