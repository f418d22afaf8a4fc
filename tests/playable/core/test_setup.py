import pytest

import playable
from support.playing import play, refusal, stacked


@pytest.mark.parametrize(
    ("game", "asked", "message"),
    [
        ("poker", {}, "no game 'poker'"),
        ("tricks", {}, "no game 'tricks'"),
        ("gleek", {"players": 4}, "for 3 players, not 4"),
        ("gleek", {"players": "3"}, "not '3'"),
        ("gleek", {"readings": {"turned": "tib"}}, "no crux 'turned'"),
        ("gleek", {"readings": {"turned-four": "tom"}}, "Try tib or tiddy"),
        ("gleek", {"readings": ["tib"]}, "in a dict"),
        ("gleek", {"options": {"deals": 0}}, "from 1 to 100"),
        ("gleek", {"options": {"target": 5}}, "no option 'target'"),
        ("snake-game", {"options": {"bets": "no"}}, "true or false"),
        ("gleek", {"seed": 1.5}, "whole number"),
        ("gleek", {"deck": ["2S"]}, "does not have the Two of spades"),
        ("gleek", {"deck": "AS KS as"}, "Ace of spades .AS. twice"),
        ("gleek", {"deck": ["1X"]}, "'1X' is not a card"),
        ("gleek", {"dice": [1]}, "not played with dice"),
        ("hazard", {"deck": ["AS"]}, "not played with cards"),
        ("hazard", {"dice": [7]}, "from 1 to 6, not 7"),
        ("hazard", {"position": "x"}, "cannot be started from a position"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(game, asked, message):
    with pytest.raises(playable.BadSetup, match=message):
        playable.new_game(game, **asked)


@pytest.mark.parametrize("typed", ["TH", "th", "10h", " 10H\r\n", "10♥", "T♥\ufe0f", "10 ♡"])
def test_a_card_may_be_typed_as_people_type_it(typed):
    game = playable.new_game("whist", deck=["TH"])
    game.play(typed)
    assert game.turns == [(0, "TH")]


def test_words_may_be_typed_in_any_case_and_spacing():
    assert play(playable.new_game("gleek", deck=["AS"]), "  BID   12 ").turns == [(0, "bid 12")]


@pytest.mark.parametrize("typed", ["", "banana", "x" * 10_000, None, 7, ["AS"]])
def test_nonsense_is_malformed_and_a_card_not_held_is_only_illegal(typed):
    game = playable.new_game("whist", deck=stacked("AS", "KS", "QS", "JS"))
    assert isinstance(refusal(game, typed), playable.MalformedMove)
    assert len(str(refusal(game, typed))) < 200
    assert not isinstance(refusal(game, "KS"), playable.MalformedMove)


def test_two_readings_get_the_same_deal_from_one_seed():
    games = [playable.new_game("gleek", seed=4, readings={"gleeks": r}) for r in ("paid", "unpaid")]
    assert games[0].view(0)["piles"] == games[1].view(0)["piles"]


def test_changing_a_view_does_not_change_the_game():
    game = playable.new_game("whist", seed=1)
    view = game.view(0)
    view["facts"]["tricks"]["won"][0] = view["scores"][0] = 9
    view["piles"][1]["cards"].clear()
    assert game.view(0) == playable.new_game("whist", seed=1).view(0)


@pytest.mark.parametrize("seat", [-1, 4, "0"])
def test_there_is_no_view_from_a_seat_that_does_not_exist(seat):
    with pytest.raises(ValueError, match="seats are 0 to 3"):
        playable.new_game("whist").view(seat)


def test_a_seed_may_be_any_whole_number_that_javascript_holds_exactly():
    for seed in 2**53 - 1, 1 - 2**53:
        assert playable.new_game("put", seed=seed).setup.seed == seed
    with pytest.raises(playable.BadSetup, match="A seed is"):
        playable.new_game("put", seed=2**53)
