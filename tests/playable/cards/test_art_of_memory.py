import json

import pytest

import playable
from playable.opponents.cards.art_of_memory import GAMESTER, NOVICE, recall
from playable.simulation import play_out
from support.audit import cards_named
from support.playing import events, hyphened, play, refusal, stacked

HANDS = "KS 4D 9C", "TS 2H 7D", "QH 5C AD"


def dealt(*hands, deals=1, **readings):
    deck = stacked(*(hands or HANDS))
    game = playable.new_game("art-of-memory", 3, 0, hyphened(readings), {"deals": deals}, deck)
    return play(game, "ready", "ready", "ready")


def calls(game, *asked):
    for card in asked:
        game.play(f"call {card}")
        if game.legal_moves() == ["heard"]:
            game.play("heard")
    return game


def test_a_card_that_is_down_or_was_never_shown_costs_a_forfeit():
    """Cotton, pp. 141-142."""
    game = calls(dealt(), "TS", "KS")
    assert (game.scores, game.table.pile("down").cards) == ([0, 0, 0], ["TS", "KS"])
    assert calls(game, "TS", "8S").scores == [-1, 0, -1]
    assert [len(events(game, rule)) for rule in ("forfeit", "never-shown")] == [1, 1]
    assert refusal(game, "2h").rule == "art-of-memory.own-card"
    assert game.to_act == 1


def test_the_rival_readings_allow_a_bare_rank_and_a_card_of_ones_own():
    assert "suit" in refusal(dealt(), "call Q").reason
    game = calls(dealt("KS 4D 9C", "TS KH 7D", "KD 5C AD", call="rank"), "K", "9", "5")
    assert (game.table.pile("down").cards, game.scores) == (["KH", "9C"], [0, 0, -1])
    assert calls(dealt(own_cards="allowed"), "KS").table.hand(0) == ["4D", "9C"]


def test_a_player_who_holds_all_that_are_left_is_skipped_and_fewest_forfeits_wins():
    game = calls(dealt(), "TS", "QH", "2H", "7D", "5C", "8S", "AD", "KS", "4D")
    assert (len(events(game, "skip")), game.to_act) == (1, 1)
    assert calls(game, "9C").winners == [0, 1]


def test_a_deal_ends_after_six_rounds():
    game = calls(dealt(), *["8S"] * 18)
    assert (game.over, game.scores, game.winners) == (True, [-6] * 3, [])


def test_the_cards_stay_in_view_until_every_player_has_looked():
    game = playable.new_game("art-of-memory", 3, deck=stacked(*HANDS))
    for seat in range(3):
        shown = [card for pile in game.view(seat)["piles"] for card in pile["cards"]]
        assert (game.to_act, sorted(shown)) == (seat, sorted(stacked(*HANDS)))
        assert shown != stacked(*HANDS)
        game.play("ready")


def test_nothing_that_a_player_sees_depends_on_what_was_shown_or_called():
    """Two deals alike only in the player's own hand must look the same."""
    one = calls(dealt(), "TS", "QH", "2H")
    other = calls(dealt(HANDS[0], "3S 6H 8D", "JC JD 3C"), "3S", "JC", "6H")
    assert one.view(0) | {"facts": 0} == other.view(0) | {"facts": 0}
    assert len(one.legal_moves()) == 49
    assert not cards_named(" ".join(event.text for event in one.events))


def test_a_hint_goes_by_what_was_shown_and_called_and_not_by_who_holds_it():
    view = calls(dealt(), "TS", "QH", "8S").view(0)
    game = calls(dealt(), "TS", "QH", "8S")
    game.table.hand(1)[:], game.table.hand(2)[:] = game.table.hand(2)[:], game.table.hand(1)[:]
    assert playable.hint(game.view(0)) == playable.hint(view)
    assert playable.hint(view).move.split()[1] in ("2H", "7D", "5C", "AD")


@pytest.mark.parametrize("reading", ["exact", "rank"])
def test_most_hinted_calls_are_answered(reading):
    """A blind call, of 49 cards, finds one of the nine in other hands once in five at best."""
    game = playable.new_game("art-of-memory", 4, 0, {"call": reading})
    while not game.over:
        game.play(playable.hint(game.view(game.to_act)).move)
    assert len(events(game, "call")) > 2 * len(events(game, "forfeit", "never-shown"))


@pytest.mark.parametrize("players", [3, 8])
@pytest.mark.parametrize("call", ["exact", "rank"])
def test_gamesters_always_draw_if_they_may_call_their_own_cards(players, call):
    readings = {"own-cards": "allowed", "call": call}
    setup = playable.new_game("art-of-memory", players, 0, readings, {"deals": 2}).setup
    game = play_out(setup, ["gamester"] * players)
    assert (game.scores, game.winners) == ([0] * players, [])


def test_a_call_is_shown_to_a_player_once():
    game = play(calls(dealt(), "TS", "QH"), "call 2H")
    assert cards_named(game.view(0)["ask"]["prompt"]) == {"QH", "2H"}
    game = play(calls(play(game, "heard"), "7D", "5C"), "call 8S")
    assert cards_named(game.view(0)["ask"]["prompt"]) == {"5C", "8S"}
    assert "QH" not in json.dumps(game.view(0)["parts"])


def test_going_back_waits_for_the_end_of_the_deal():
    game = dealt(deals=2)
    for _ in range(18):
        assert not game.table.may_go_back
        calls(game, "8S")
    assert game.table.may_go_back
    assert cards_named(events(game, "deal-ends")[0].text) == set(stacked(*HANDS))


@pytest.mark.parametrize("mind", [NOVICE, GAMESTER])
def test_the_computer_forgets_old_calls_most_and_never_gets_them_back(mind):
    old = new = 0
    for seed in range(40):
        game, lost = playable.new_game("art-of-memory", 8, seed), set()
        view = game.view(0)
        seen = view["facts"]["witnessed"]
        for card in seen["spread"]:
            seen["calls"].append({"seat": 1, "asked": card, "answered": True})
            kept = set(recall(view, 0, mind)[1])
            assert not kept & lost
            lost = {call["asked"] for call in seen["calls"]} - kept
        old += len(lost & set(seen["spread"][:6]))
        new += len(lost & set(seen["spread"][-6:]))
    assert old > 2 * new > 0


def test_the_gamester_remembers_better_than_the_novice_but_not_perfectly():
    scores = []
    for seed in range(6):
        game = playable.new_game("art-of-memory", seed=seed)
        while not game.over:
            level = ("gamester", "novice", "novice", "random")[game.to_act]
            game.play(playable.choose(game.view(game.to_act), level, seed))
        scores.append(game.scores)
    gamester, novice, _, random = map(sum, zip(*scores, strict=True))
    assert 0 > gamester > 0.7 * novice > novice > random
