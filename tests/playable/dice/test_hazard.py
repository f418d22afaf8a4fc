from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import playable
from playable.dice import hazard
from support.playing import events, gains, play, refusal

JOURNAL = (Path(__file__).parents[3] / "sources" / "journal.txt").read_text(encoding="utf-8")
HEADS, *ROWS = (line.split("\t") for line in JOURNAL.splitlines() if line.count("\t") == 7)
CELLS = [
    (int(row[0]), int(chance), Fraction(cell))
    for row in ROWS
    for chance, cell in zip(HEADS[1:], row[1:], strict=True)
    if cell != "—"
]
THROWS = [sum(dice) for dice in product(range(1, 7), repeat=2)]


def throwing(*totals, **asked):
    dice = [face for total in totals for face in (total // 2, total - total // 2)]
    return playable.new_game("hazard", dice=dice, **asked)


def test_the_journals_table_has_thirty_cells():
    assert len(CELLS) == 30


@pytest.mark.parametrize(("main", "chance", "odds"), CELLS)
def test_a_side_bet_pays_the_journals_odds(main, chance, odds):
    game = play(throwing(chance, chance), "stake 1", f"main {main}", "throw")
    bet = game.legal_moves()[-1]
    play(game, bet, "throw")
    assert gains(game, "side-bet", "odds")[0] == int(bet.split()[1]) * odds


@pytest.mark.parametrize(("main", "chance", "gain"), [(7, 5, 15), (5, 6, 8)])
def test_the_journals_ten_pound_examples(main, chance, gain):
    game = play(throwing(chance, chance), "stake 1", f"main {main}", "throw", "bet 10", "throw")
    assert gains(game, "side-bet", "odds") == [gain, -gain]


def caster_wins(main):
    wins = Fraction(0)
    for total in THROWS:
        on_the_chance = 1 / (1 + hazard.odds(main, total))
        wins += {"nick": 1, "out": 0, "chance": on_the_chance}[hazard.first_throw(main, total)]
    return wins / 36


@pytest.mark.parametrize(
    ("mains", "nicks", "outs", "wins", "gain"),
    [
        ((5, 9), 4, 6, "1396/2835", "-43/2835"),
        ((6, 8), 6, 5, "6961/14256", "-167/7128"),
        ((7,), 8, 4, "244/495", "-7/495"),
    ],
)
def test_the_casters_exact_chances(mains, nicks, outs, wins, gain):
    for main in mains:
        falls = [hazard.first_throw(main, total) for total in THROWS]
        assert (falls.count("nick"), falls.count("out")) == (nicks, outs)
        assert (caster_wins(main), 2 * caster_wins(main) - 1) == (Fraction(wins), Fraction(gain))


def test_a_thrown_main():
    mains = [total for total in THROWS if total in hazard.MAINS]
    assert sum(map(caster_wins, mains)) / len(mains) == Fraction(1979, 4032)
    game = throwing(4, 11, 6, 12, readings={"main-choice": "thrown"})
    assert play(game, "stake 1", *["throw"] * 4).scores == [1, -1]


@pytest.mark.parametrize(
    ("main", "totals", "result"), [(7, (5, 11, 2, 5), 2), (6, (12,), 2), (9, (7, 9), -2)]
)
def test_a_round(main, totals, result):
    game = play(throwing(*totals), "stake 2", f"main {main}", "throw")
    if len(totals) > 1:
        play(game, "no bet", *["throw"] * (len(totals) - 1))
    assert game.scores == [result, -result]


@pytest.mark.parametrize(("reading", "caster"), [("three-losses", 1), ("three-outs", 0)])
def test_when_the_dice_pass(reading, caster):
    game = throwing(2, 7, 2, 4, 7, 3, readings={"dice-pass": reading})
    play(game, *["stake 1", "main 7", "throw"] * 4, "no bet", "throw")
    assert game.to_act == 0
    assert play(game, "stake 1", "main 7", "throw").to_act == caster


def test_nobody_stakes_more_than_a_purse_and_the_last_purse_wins():
    game = play(throwing(2, 2, options={"purse": 15}), "stake 10")
    assert refusal(game, "main 4").rule == "hazard.main"
    play(game, "main 7", "throw")
    assert refusal(game, "stake 10").rule == "hazard.purse"
    play(game, "stake 5", "main 7", "throw")
    assert (game.scores, game.winners) == ([-15, 15], [1])
    assert events(game, "purse")


def test_a_whole_purse_may_be_staked():
    game = throwing(2, options={"purse": 10})
    assert (game.legal_moves()[-1], game.view(0)["ask"]["barred"]) == ("stake 10", [])


@pytest.mark.parametrize(("purse", "largest"), [(16, "bet 10"), (15, "bet 6")])
def test_a_side_bet_may_take_all_that_the_setter_has_left(purse, largest):
    """At 3 to 2, a bet of 10 would win 15, and the setter has already staked 1."""
    game = play(throwing(5, options={"purse": purse}), "stake 1", "main 7", "throw")
    assert game.legal_moves()[-1] == largest


def test_a_player_is_said_to_be_out_only_once():
    game = throwing(7, 2, 2, players=3, options={"purse": 10})
    play(game, "stake 10", "main 7", "throw", *["stake 1", "main 7", "throw"] * 2)
    assert [e.text for e in events(game, "purse")] == ["Cicely had no counters left, and was out."]
