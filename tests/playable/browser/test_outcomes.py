"""A deal's reckoning adds up to the change in the scores, at every game."""

import pytest

import playable
from playable.browser.frames import Audience
from playable.core.game import follow
from playable.display.commentary import Commentary
from support.hands import kept
from support.playing import stacked


def on_screen(game):
    return follow(game.setup, game.turns, Commentary())


@pytest.mark.parametrize("name", playable.games())
def test_each_deals_entries_account_for_the_scores_and_the_last_says_why_it_ended(name):
    whole = on_screen(kept(name))
    # The scores as each deal or end was left.
    left = {}
    follow(whole.setup, whole.turns, lambda table, _: left.update({table.bout: [*table.scores]}))
    shown = Audience(["person"] * whole.setup.players).show(whole, None, 0)
    outcomes = [frame["outcome"] for frame in shown["frames"] if frame["outcome"]]
    deals = [bout for bout in left if bout] or [0]
    for bout, outcome in zip(deals, [*outcomes, shown["outcome"]], strict=True):
        before = left.get(bout - 1, [0] * whole.setup.players) if bout else left[0]
        for place, standing in enumerate(outcome["standings"]):
            itemised = sum(entry["gains"][place] for entry in outcome["entries"])
            for seat in standing["seats"]:
                assert standing["score"] == left[bout][seat]
                assert itemised == standing["gained"] == left[bout][seat] - before[seat]

    reason, standings = shown["outcome"]["reason"], shown["outcome"]["standings"]
    assert (reason["text"], reason["rule"]) == (whole.events[-1].text, whole.events[-1].rule)
    seats = [seat for standing in standings for seat in standing["seats"]]
    assert sorted(seats[: len(whole.winners)]) == sorted(whole.winners)
    assert sorted(seats) == list(whole.table.seats)


def last_entries(game, seats):
    outcome = Audience(seats).show(game, None, None)["outcome"]
    return [(entry["text"], entry["gains"]) for entry in outcome["entries"]]


def test_a_secret_score_is_itemised_only_on_its_owners_own_screen():
    game = on_screen(kept("put"))
    game.table.tell("end", "Anne hid a card.", gains={0: 1}, secret_to=0)
    assert "hid" in str(last_entries(game, ["person", "novice"]))
    for seats in ["person", "person"], ["novice", "person"]:
        assert "hid" not in str(Audience(seats).show(game, 0, None)["outcome"])


def test_like_scores_are_gathered_into_one_entry():
    game = on_screen(kept("put"))
    for card in "Ace", "King", "Queen":
        game.table.tell("end", f"Ben scored 2 for a lead, the {card}.", gains={1: 2})
    gathered = last_entries(game, ["novice", "novice"])[-1]
    assert gathered == ("Ben scored 2 for a lead, 3 times.", [6, 0])


def first_outcome(name, choose, **asked):
    game = playable.new_game(name, **asked)
    while game.table.bout < 2:
        game.play(choose(game.legal_moves()))
    frames = Audience(["person"] * game.setup.players).show(on_screen(game), None, 0)["frames"]
    return next(frame["outcome"] for frame in frames if frame["outcome"])


@pytest.mark.parametrize(
    ("name", "said", "rule", "why"),
    [
        ("ombre", {"pass"}, "all-pass", "Everyone passed"),
        ("lanterloo", {"pass", "drop"}, "unopposed", "Nobody would play"),
        ("post-and-paire", {"pass", "double"}, "double", "the deal ended with no winner"),
    ],
)
def test_a_deal_that_nobody_will_play_says_so_with_its_rule(name, said, rule, why):
    (line,) = first_outcome(name, lambda moves: min(said & set(moves)), seed=0)["unscored"]
    assert line["rule"] == f"{name}.{rule}"
    assert why in line["text"]


def test_each_heap_that_stays_at_beast_has_its_reason():
    """Hearts are turned. Anne and Ben win two tricks each, and nobody has a King or three alike."""
    hands = "QS JS 7C 8C 7D", "7S 8S QC JC 8D", "9S TS 9C TC QD"
    deck = [*stacked(*hands), "7H"]
    outcome = first_outcome("beast", lambda moves: moves[0], players=3, deck=deck)
    rules = [line["rule"] for line in outcome["unscored"]]
    assert rules == ["beast.play-tie", "beast.unclaimed", "beast.unclaimed"]
