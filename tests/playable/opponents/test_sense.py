"""The gamester does better than random play by more than luck could, given the same cards."""

from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, pvariance

import pytest

import playable

# How far ahead of random play, in standard errors.
CLEAR = 3
# Random games from each seed, which show what its cards are worth and how far luck can go.
REPLAYS = 12
FEWEST_SEEDS, MOST_SEEDS = 5, 80
# How many deals are played from each seed. Many short trials tell more than a few long ones.
DEALS = dict.fromkeys(("whist", "whisk", "ruffe-and-honors", "gleek", "picket", "penneech"), 1)
DEALS |= {"cribbidge": 1, "noddy": 4, "lanterloo": 2, "bouillotte": 4, "bone-ace": 4, "put": 9}


def lead(name, seed, luck, player=None):
    """How far above the mean the first side ends. Every other seat plays at random."""
    game = playable.new_game(name, seed=seed)
    while not game.over and game.table.bout <= DEALS[name]:
        ours = player and game.to_act in game.table.sides[0]
        game.play(player(game.view(game.to_act)) if ours else luck.choice(game.legal_moves()))
    return game.scores[0] - fmean(game.scores)


def outplays_random(name, level):
    """A random player's lead would be just one more of the replays' leads."""
    ahead = spread = 0
    for seed in range(MOST_SEEDS):
        luck = Random(seed)
        leads = [lead(name, seed, luck) for _ in range(REPLAYS)]
        leads.append(lead(name, seed, luck, partial(playable.choose, level=level)))
        ahead += leads[-1] - fmean(leads)
        spread += pvariance(leads)
        if seed + 1 >= FEWEST_SEEDS and ahead > CLEAR * sqrt(spread):
            return True
    return False


@pytest.mark.parametrize("name", DEALS)
def test_the_gamester_outplays_random_play(name):
    assert outplays_random(name, "gamester")


def test_a_random_player_in_the_gamesters_place_does_not():
    assert not outplays_random("bone-ace", "random")


def test_an_opponent_refuses_a_view_that_is_not_to_act_or_an_unknown_level():
    game = playable.new_game("whist", deck=["AS"])
    with pytest.raises(ValueError, match="not this seat's turn"):
        playable.choose(game.view(1))
    with pytest.raises(ValueError, match="no level 'master'"):
        playable.choose(game.view(0), "master")
