"""A sum that a player is shown is the one that the engine charges, and every kind is met."""

from itertools import count
from random import Random

import pytest

import playable
from playable.core.catalogue import ruleset
from support.sums import FREE_VOLE, PEGGING, PICY, PROMISES, play_checking_sums, promised

MOST_GAMES = 40
# These are met in their games' own tests, with the cards arranged.
RARE = {FREE_VOLE, PICY}
# The games whose hints commonly name a sum.
IN_HINTS = (*PEGGING, "all-fours", "gleek", "penneech", "post-and-paire", "tick-tack")


@pytest.mark.parametrize("name", sorted(PROMISES))
def test_every_sum_named_is_the_sum_charged(name):
    rules, luck, unmet = ruleset(name), Random(name), set(PROMISES[name]) - RARE
    readings = max(len(crux.readings) for crux in rules.cruxes)
    for seed in count():
        if seed >= readings and not unmet:
            break
        assert seed < MOST_GAMES, f"Never met: {unmet}"
        # Each reading in turn, and then mixtures.
        chosen = {
            crux.id: crux.readings[seed % len(crux.readings)]
            if seed < readings
            else luck.choice(crux.readings)
            for crux in rules.cruxes
        }
        agreed = {option.id: True for option in rules.options if option.default is False}
        game = playable.new_game(name, None, seed, chosen, agreed)
        unmet -= play_checking_sums(game, luck, hinted=0.25 * (name in IN_HINTS))


def test_a_sum_that_nothing_holds_to_the_charge_is_a_fault():
    with pytest.raises(AssertionError, match="risk of 37"):
        promised("ombre", "Will you name trumps and play alone, at a risk of 37?")
