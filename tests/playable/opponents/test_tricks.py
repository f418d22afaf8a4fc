import pytest

import playable
from support.playing import play, stacked


@pytest.mark.parametrize("level", ["novice", "gamester"])
@pytest.mark.parametrize(("hand", "move"), [("AH KH 2S 3C 4D", "play"), ("2S 3S 2C 3C 4D", "drop")])
def test_at_lanterloo_top_trumps_play_and_rags_drop_out(level, hand, move):
    deck = stacked("5S 6S 7S 8S 9C", "5D 6D 7D 8D 9H", hand, then="2H")
    game = play(
        playable.new_game("lanterloo", 3, 1, {"passing": "free"}, deck=deck), "play", "play"
    )
    assert playable.choose(game.view(2), level) == move


def test_at_picket_the_gamester_keeps_a_quint_and_four_aces():
    elder, younger = "AS KS QS JS TS AH AC AD 6H 7C 6D 8D", "9S 8S JH TH 9H KD QD JD KC QC JC 8C"
    game = playable.new_game("picket", seed=1, deck=stacked(elder, younger, by=4))
    while game.to_act == 0:
        game.play(playable.hint(game.view(0)).move)
    assert set(elder.split()[:8]) < set(game.table.hand(0))
