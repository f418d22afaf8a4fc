import pytest

import playable
from support.playing import events, play, refusal, stacked

NO_PUT, SEEN = ("pass", "pass"), ("put", "see")


def dealt(elder, dealer, readings=None):
    return playable.new_game("put", seed=1, deck=stacked(elder, dealer), readings=readings)


def played(elder, dealer, said, readings=None):
    """The two hands meet card for card, whoever has the lead."""
    game = play(dealt(elder, dealer, readings), *said)
    hands = [elder.split(), dealer.split()]
    while not game.over and game.view(0)["bout"] == 1:
        game.play(hands[game.to_act].pop(0))
    return game


@pytest.mark.parametrize(
    ("elder", "dealer", "said", "readings", "scores"),
    [
        ("3S 4H 2D", "2C KD AS", SEEN, {}, [5, 0]),
        ("3S 4H 2D", "2C KD AS", NO_PUT, {}, [1, 0]),
        ("3S 4H 2D", "2C KD AS", NO_PUT, {"put-rank": "ace-high"}, [0, 1]),
        ("3S 7H KD", "AC 2D KS", SEEN, {}, [0, 0]),  # Trick and tie: Cotton, pp. 131-132.
        ("3S 7H KD", "AC 2D KS", NO_PUT, {}, [0, 0]),
        ("3S 9H 5D", "AC 9D 5S", NO_PUT, {}, [1, 0]),
        ("3S 9H 5D", "AC 9D 5S", SEEN, {}, [0, 0]),
        ("3S 9H 5D", "AC 9D 5S", SEEN, {"one-and-two-ties": "wins"}, [5, 0]),
    ],
)
def test_a_deal_scores(elder, dealer, said, readings, scores):
    game = played(elder, dealer, said, readings)
    assert (game.scores, game.over) == (scores, 5 in scores)


def test_a_bluff_on_five_seven_and_nine_gains_one_if_it_is_not_seen():
    """Cotton, p. 132."""
    game = play(dealt("5S 7H 9D", "KC QD JS"), "put", "refuse")
    assert (game.scores, game.view(0)["bout"]) == ([1, 0], 2)


def test_five_refusals_lose_the_game():
    game = dealt("5S 7H 9D", "KC QD JS")
    while not game.over:
        game.play(
            "put" if game.to_act == 0 else "refuse" if "see" in game.legal_moves() else "pass"
        )
    assert (game.winners, len(events(game, "refuse"))) == ([0], 5)


def test_the_leader_of_a_tied_trick_leads_again():
    assert play(dealt("4S 9H 5D", "AC 9D 6S"), *NO_PUT, "4S", "AC", "9D", "9H").to_act == 1


def test_who_may_put():
    hands = "4S 9H 5D", "AC 9D 6S"
    assert play(dealt(*hands), "pass", "put", "refuse").scores == [0, 1]
    assert refusal(play(dealt(*hands, {"who-puts": "eldest"}), "pass"), "put")
    game = play(dealt(*hands, {"who-puts": "any-lead"}), "pass", "4S", "AC", "put", "refuse")
    assert game.scores == [0, 1]
