import pytest

import playable
from support.playing import gains, play, stacked


@pytest.mark.parametrize(
    ("hand", "turned", "readings", "points"),
    [
        ("KS QH 5D", "5C", {}, 26),
        ("JH 7S 8D", "7H", {}, 19),
        ("JH 7S 8D", "7H", {"knave-hearts": "higher"}, 17),
        ("JH 7S 8D", "7H", {"knave-trumps": "one-held"}, 18),
        ("9S 6D 4C", "JH", {}, 4),
        ("9S 6D 4C", "JH", {"turned-named": "all"}, 11),
        ("2S 3S 4S", "KD", {}, 2),
        ("2S 3S 4S", "KD", {"runs-flushes": "cribbidge"}, 7),
        ("9S 9H 9D", "9C", {}, 24),
    ],
)
def test_a_hand_counts(hand, turned, readings, points):
    game = playable.new_game(
        "noddy", deck=stacked(hand, "AH 3H 8C", then=turned), readings=readings
    )
    assert gains(game, "hand")[0] == points


def test_a_named_card_turned_is_the_dealers():
    game = playable.new_game("noddy", deck=stacked("AH 3D 8C", "9S 6D 4C", then="JH"))
    assert game.scores == [0, 11]


def test_the_play_pegs_pairs_fifteen_twenty_five_and_thirty_one():
    game = playable.new_game("noddy", deck=stacked("5S 5D 6S", "5H KC 9D", then="2C"))
    pegged = []
    for card in ("5S", "5H", "5D", "KC", "6S"):
        before = sum(gains(game, "play-total", "play-pair", "thirty-one", "last-card"))
        game.play(card)
        pegged.append(
            sum(gains(game, "play-total", "play-pair", "thirty-one", "last-card")) - before
        )
    assert pegged == [0, 4, 14, 2, 2]


def test_partners_score_together_and_a_player_who_cannot_play_is_skipped():
    deck = stacked("KS 9H 9D", "TD 8C 8D", "7C 7D 7H", "9C 8H 8S", then="KD")
    game = playable.new_game("noddy", players=4, seed=1, deck=deck)
    # A pair of Kings, Flat back and a pair of Nines, with three Sevens; against two pairs of Eights
    # and the twenty-five of 9, 8, 8.
    assert game.scores == [26, 10, 26, 10]
    game = playable.new_game("noddy", players=4, deck=[*deck[:9], "2C", *deck[10:]])
    assert play(game, "KS", "TD", "7C").to_act == 1
