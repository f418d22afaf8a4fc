"""Where the richest wins, the gamester plays for the game and not only for the counters."""

import playable
from playable.opponents.cards.bouillotte.rollout import last_words
from support.playing import play, stacked

# Only the dealer has an Ace.
ONE_ACE = stacked("KS QH 9D", "KH QD 9C", "KD QS 8C", "AS 9H 8D", then="QC")


def bouillotte(*moves, deals=4):
    readings, options = {"blind-raise": "none"}, {"deals": deals}
    game = playable.new_game("bouillotte", readings=readings, options=options, deck=ONE_ACE)
    return play(game, *moves)


def test_at_bouillotte_the_stakes_show_what_each_player_last_did():
    game = bouillotte("bet", "drop", "raise")
    assert last_words(game.view(3), 3) == {0: "bet", 1: "drop", 2: "raise"}
    assert last_words(play(game, "see").view(0), 0) == {1: "drop", 2: "raise", 3: "see"}
    assert last_words(bouillotte("bet").view(1), 1) == {0: "bet"}


def test_at_bouillotte_a_lone_ace_stays_in_against_a_bet_but_not_against_two_raises():
    def drops(*moves):
        view = bouillotte(*moves, deals=100).view(3)
        return [playable.choose(view, seed=seed) for seed in range(10)].count("drop")

    assert drops("bet", "see", "see") < 5 < drops("bet", "raise", "raise")


def test_at_bouillotte_a_blind_bet_is_made_when_only_a_larger_pot_can_win_the_game():
    view = playable.new_game("bouillotte", options={"deals": 1}, deck=ONE_ACE).view(0)
    assert playable.hint(view).move == "pass"
    # The likely pot of 8 cannot close a gap of 10. A blind bet makes it 12.
    view["scores"] = [-6, 4, -1, -1]
    assert playable.hint(view).move == "bet"


def test_at_hazard_the_gamester_plays_high_until_it_has_a_safe_lead():
    game = playable.new_game("hazard", dice=[3, 4, 2, 2])
    assert playable.hint(game.view(0)).move == "stake 10"
    play(game, "stake 10", "main 7", "throw")
    assert playable.hint(game.view(0)).move == "stake 1"
    play(game, "stake 1", "main 7", "throw")
    assert playable.hint(game.view(0)).move == "no bet"


def test_at_bouillotte_pressing_with_a_hopeless_hand_is_called_a_bluff():
    hints = []
    for seed in range(4):
        game = playable.new_game("bouillotte", seed=seed)
        while not game.over:
            hints.append(playable.hint(game.view(game.to_act)))
            game.play(hints[-1].move)
    hopeless = [why for move, why in hints if move in ("bet", "raise") and "hardly ever" in why]
    assert hopeless
    assert all(why.startswith("A bluff.") for why in hopeless)
