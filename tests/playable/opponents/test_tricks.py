import pytest

import playable
from playable.cards.pack import of_suit
from playable.cards.tricks import winning_place
from playable.opponents.trial import Trial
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


@pytest.mark.parametrize("name", ["whist", "gleek", "picket", "lanterloo"])
def test_imagined_tricks_keep_the_rules_and_use_every_card(name):
    game = playable.new_game(name, seed=1)
    while not (view := game.view(game.to_act))["ask"]["rule"].endswith(".lead"):
        game.play(playable.choose(view, "novice"))
    playing, trump = view["facts"]["playing"], view["facts"].get("trump")
    hands = [list(game.table.hand(seat)) for seat in game.table.seats]
    trial = Trial(view, hands, [])
    trial.begin(trump)
    for leader, trick, winner in trial.tricks(game.to_act, []):
        order = [seat for seat in game.table.round_from(leader) if seat in playing]
        assert winner == order[winning_place(trick, trump)]
        for seat, card in zip(order, trick, strict=True):
            assert card in (of_suit(hands[seat], trick[0][1]) or hands[seat])
            hands[seat].remove(card)
    assert not any(hands[seat] for seat in playing)
