import pytest

import playable
from support.playing import events, gains, hyphened, play, refusal, stacked


def shown_down(retourne, *hands, dropped=(), **readings):
    """One deal, in which all but the dropped stay to the end. The pack follows the cards named."""
    game = playable.new_game(
        "bouillotte",
        players=len(hands),
        deck=stacked(*hands, then=retourne),
        readings={"blind-raise": "none", **hyphened(readings)},
        options={"deals": 1},
    )
    while not game.over:
        stay = "see" if "see" in game.legal_moves() else "bet"
        game.play("drop" if game.to_act in dropped else stay)
    return game


def pot_winner(game):
    (event,) = events(game, "brelan", "point", "last-in")
    (seat,) = event.gains
    return seat


def test_four_of_a_kind_beats_three_aces_and_is_paid_double():
    game = shown_down("9C", "9S 9H 9D", "AS AH AD", "KS QH 8C", "KD QD 8S")
    assert pot_winner(game) == 0
    assert gains(game, "side-payment") == [5, 1, -3, -3]


@pytest.mark.parametrize(("reading", "winner"), [("list", 1), ("turn-up", 0)])
def test_three_in_hand_against_a_pair_with_the_retourne(reading, winner):
    game = shown_down("AC", "AS AH 9D", "8S 8H 8D", "KS QH 9C", "KD QD 9S", brelan_order=reading)
    assert pot_winner(game) == winner
    assert gains(game, "side-payment") == [2, 2, -2, -2]


@pytest.mark.parametrize(("reading", "winner"), [("best-suit", 1), ("own-pips", 0)])
def test_a_dropped_hand_counts_toward_the_suit_but_cannot_win(reading, winner):
    hands = "AS KS 9D", "QH 9H 8C", "AH KH QC", "AD KC 8S"
    game = shown_down("8H", *hands, dropped=[2], point_winner=reading)
    assert pot_winner(game) == winner
    assert reading == "own-pips" or "hearts 48" in events(game, "suit-count")[0].text


def test_a_suit_with_no_live_holder_is_skipped():
    game = shown_down("8S", "AS KS 9S", "AH 9D 8C", "KH AD KD", dropped=[0])
    assert "spades 38, diamonds 30" in events(game, "suit-count")[0].text
    assert pot_winner(game) == 2


def test_equal_suits_go_to_the_elder_holder():
    game = shown_down("KC", "KS AD 8H", "AS KD 8C", "9S 9D AH")
    assert "spades 30, diamonds 30" in events(game, "suit-count")[0].text
    assert pot_winner(game) == 0


def test_a_dropped_brelan_pays_and_a_lone_survivors_collects():
    game = shown_down("KC", "AS AH AD", "9S 9H 8D", "8S 8H 8C", dropped=[0, 1])
    assert gains(game, "side-payment") == [-1, -1, 2]


@pytest.mark.parametrize(
    ("players", "reading", "ranks"),
    [(3, "five", "AK98"), (4, "five", "AKQ98"), (5, "five", "AKQJ98"), (5, "literal", "AKQ98")],
)
def test_the_pack_suits_the_number_of_players(players, reading, ranks):
    game = playable.new_game("bouillotte", players, readings={"five-pack": reading})
    assert sorted(game.table.pack) == sorted(rank + suit for rank in ranks for suit in "SHCD")


def test_the_blind_raise_comes_before_any_card_and_a_passer_may_come_in_again():
    game = play(playable.new_game("bouillotte", 3, deck=["AS"]), "pass", "bet", "drop")
    assert (game.to_act, game.legal_moves()) == (0, ["see", "raise", "drop"])
    assert not events(game, "deal")
    game.play("drop")
    assert gains(game, "last-in") == [0, 4, 0]


def test_after_the_deal_there_is_no_passing_and_four_bets_are_the_most():
    game = play(playable.new_game("bouillotte", 3, deck=["AS"]), "pass", "pass", "pass")
    assert refusal(game, "pass").rule == "bouillotte.betting"
    play(game, "bet", "raise", "raise", "raise")
    assert refusal(game, "raise").rule == "bouillotte.bet-limit"
    play(game, "call", "see")
    assert gains(game, "betting") == [-4, -4, -4]
