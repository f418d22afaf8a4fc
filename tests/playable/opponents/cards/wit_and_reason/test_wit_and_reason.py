"""The gamester against a naive solver, which prunes nothing and shares no code with it."""

from functools import cache
from random import Random

import pytest

import playable
from edition.play.exact import EXACT
from playable.opponents.cards.wit_and_reason.solver import result
from support.playing import play

CARDS = [*range(1, 10)] * 2 + [10] * 8


def fits(spent, total):
    return [v for v in range(1, 11) if total + v <= 31 and spent.count(v) < CARDS.count(v)]


@cache
def naive(mine, theirs, stuck):
    """1, 0 or -1 for the player to move, from the values that each has played."""
    total = sum(mine + theirs)
    if total == 31:
        return -1
    if values := fits(mine, total):
        return max(-naive(theirs, tuple(sorted((*mine, v))), stuck) for v in values)
    if stuck == "loses":
        return -1
    return -naive(theirs, mine, stuck) if fits(theirs, total) else 0


def begun(stuck="pass"):
    return playable.new_game("wit-and-reason", seed=0, readings={"stuck": stuck}, deck="AS")


def value_of(game, move):
    spent = [
        [int(m) for seat, m in game.turns if seat == s] for s in (game.to_act, 1 - game.to_act)
    ]
    mine, theirs = tuple(sorted([*spent[0], int(move)])), tuple(sorted(spent[1]))
    return -naive(theirs, mine, game.setup.readings["stuck"])


@pytest.mark.parametrize("stuck", ["pass", "loses"])
def test_the_gamester_always_finds_a_best_move_and_its_hint_tells_the_truth(stuck):
    luck, met = Random(31), set()
    for _ in range(150):
        game = begun(stuck)
        while not game.over:
            moves, hint = game.legal_moves(), playable.hint(game.view(game.to_act))
            best = max(value_of(game, move) for move in moves)
            assert value_of(game, hint.move) == best, game.turns
            said = {1: ("can force a win", "and wins"), 0: ("a draw",), -1: ("would beat",)}[best]
            assert any(words in hint.reason for words in said)
            met.add(best)
            # Small cards run out soonest, which is where the game is hard.
            game.play(luck.choice(moves[: luck.choice((2, 4, 10))]))
    assert met == ({1, 0, -1} if stuck == "pass" else {1, -1})


def test_the_page_gives_the_result_of_each_lead_and_the_card_that_cotton_missed():
    table = EXACT["wit-and-reason"]()
    for lead, usual, replies, rival in table.rows:
        expected = "Wins" if lead in ("8", "9") else "Loses"
        assert usual == rival == expected
        for stuck in ("pass", "loses"):
            assert value_of(begun(stuck), lead) == (1 if expected == "Wins" else -1)
        game = play(begun(), lead)
        beating = [move for move in game.legal_moves() if value_of(game, move) == 1]
        assert replies.replace(",", "").replace(" or", "").split() == (beating or ["None"])
    game = play(begun(), "9", "2", "9", "2")
    assert [move for move in game.legal_moves() if value_of(game, move) == 1] == ["7"]
    assert table.remark.endswith("wins by playing 7.")


def test_the_first_and_longest_search_is_small_enough_for_a_phone():
    result.cache_clear()
    playable.hint(begun().view(0))
    assert 0 < result.cache_info().currsize < 5_000


def test_the_novice_can_be_beaten_even_when_it_leads():
    wins = 0
    for seed in range(20):
        game = begun()
        while not game.over:
            level = ("novice", "gamester")[game.to_act]
            game.play(playable.choose(game.view(game.to_act), level, seed))
        wins += game.winners == [1]
    assert wins > 10
