from itertools import product

import pytest

import playable
from support.playing import play, stacked

PRESSING = ("raise", "revie", "vie", "bet", "put", "see")


def always_raise(view, seed):
    pressing = (move for move in PRESSING if move in view["legal_moves"])
    return next(pressing, None) or playable.choose(view, "novice", seed)


def lead(name, rival, games):
    """What the gamester gains on the rival. Each deal is played from both seats, to cancel luck."""
    gained = 0
    for seed, seat in product(range(games), (0, 1)):
        game = playable.new_game(name, players=2, seed=seed)
        while not game.over:
            view = game.view(game.to_act)
            ours = game.to_act == seat
            game.play(playable.choose(view, seed=seed) if ours else rival(view, seed))
        gained += game.scores[seat] - game.scores[1 - seat]
    return gained


@pytest.mark.parametrize(("name", "games"), [("put", 12), ("post-and-paire", 40)])
def test_always_raising_does_not_beat_the_gamester(name, games):
    assert lead(name, always_raise, games) > 0


@pytest.mark.parametrize(("name", "games"), [("bouillotte", 40), ("gleek", 3)])
def test_a_whole_table_always_raising_does_not_beat_the_gamester(name, games):
    gained = 0
    for seed in range(games):
        game = playable.new_game(name, seed=seed)
        seat = seed % len(game.scores)
        while not game.over:
            view = game.view(game.to_act)
            ours = game.to_act == seat
            game.play(playable.choose(view, seed=seed) if ours else always_raise(view, seed))
        gained += game.scores[seat]
    assert gained > 0


@pytest.mark.parametrize(
    ("name", "deck", "bluff"),
    [
        ("put", stacked("5S 7H 9D", "KC QD JS"), "put"),
        ("post-and-paire", stacked("KS QH 9D", "2C 3C AC", then="4C"), "vie"),
    ],
)
def test_a_bad_hand_is_sometimes_bluffed(name, deck, bluff):
    view = playable.new_game(name, players=2, deck=deck).view(0)
    assert 0 < [playable.choose(view, seed=seed) for seed in range(80)].count(bluff) < 20


def test_at_bouillotte_eights_and_nines_are_sometimes_bluffed():
    deck = stacked("8S 9H 8D", "AS AH AD", "KS KH KD", "QS QH QD", then="QC")
    game = playable.new_game("bouillotte", deck=deck)
    while "pass" in game.legal_moves():
        game.play("pass")
    view = game.view(0)
    assert 0 < [playable.choose(view, seed=seed) for seed in range(80)].count("bet") < 20


def test_at_gleek_a_poor_ruff_is_sometimes_vied():
    deck = stacked(
        "4S 5S 6S 4H 5H 6H 4C 5C 6C 4D 5D 6D",
        "7S 8S 9S 7H 8H 9H 7C 8C 9C 7D 8D 9D",
        "TS JS QS TH JH QH TC JC QC TD JD QD",
        by=4,
    )
    game = play(playable.new_game("gleek", deck=deck), "bid 12", "bid 13", "pass", "pass")
    while "vie" not in game.legal_moves():
        game.play(game.legal_moves()[0])
    view = game.view(0)
    assert 0 < [playable.choose(view, seed=seed) for seed in range(80)].count("vie") < 20


def test_fives_are_kept_from_the_dealers_crib():
    game = playable.new_game("cribbidge", deck=stacked("5S 5H KD 9C 2D", "AS 3H 7D 8C QC"))
    for _ in range(2):
        game.play(playable.hint(game.view(0)).move)
    assert {move for _, move in game.turns} == {"9C", "2D"}


def test_a_pair_royal_is_taken_in_play():
    game = playable.new_game("noddy", deck=stacked("8S 8H 2D", "8D KC QC", then="AC"))
    assert playable.hint(play(game, "8S", "8D").view(0)).move == "8H"
