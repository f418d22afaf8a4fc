"""What a screen is sent of every game, and that the checks on it can fail."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

import playable
from playable.core.catalogue import module_for, ruleset
from playable.display import commentary, gleek
from playable.display.commentary import Commentary, showing_of
from playable.display.showing import card_name
from playable.display.talk import NO_REASON
from support.screens import audit_screen

SOURCES = Path(__file__).parents[3] / "sources"
GLOSSARY = {
    term
    for path in (SOURCES / "glossary").glob("*.yml")
    for term in yaml.load(path.read_bytes(), yaml.CSafeLoader)
}
MOVES = 250


def seatings(name):
    """The usual table; and then, with most players, each further reading of every crux."""
    rules = ruleset(name)
    yield {"players": rules.usual_players}, 0
    players = max(rules.players)
    for place in range(1, max(len(crux.readings) for crux in rules.cruxes)):
        chosen = [(crux, crux.readings[place % len(crux.readings)]) for crux in rules.cruxes]
        readings = {crux.id: reading for crux, reading in chosen if crux.allows(reading, players)}
        options = {o.id: not o.default for o in rules.options if isinstance(o.default, bool)}
        yield (
            {"players": players, "readings": readings, "options": options},
            1 if place % 2 else None,
        )


@pytest.mark.parametrize("name", playable.games())
def test_a_screen_shows_no_unseen_card_and_its_payments_add_up_and_its_terms_exist(name):
    for seed, (asked, seat) in enumerate(seatings(name)):
        assert audit_screen(name, {**asked, "seed": seed}, seat, MOVES).terms <= GLOSSARY


@pytest.mark.parametrize("name", playable.games())
def test_a_showing_names_only_its_games_rules(name):
    assert module_for(name, "playable.display")
    showing = showing_of(name)
    named = {*" ".join(showing.stages.values()).split(), *showing.reasons}
    # Those that games of one kind share may be of no use to some.
    assert named - {*ruleset(name).rules} <= {"honours-cap", "can-ye", "knock-down"}


@pytest.mark.parametrize("name", playable.games())
def test_whatever_rule_scores_a_reason_is_given(name):
    """The demonstrations come to every rule, however rare."""
    shown = json.loads((SOURCES / "demonstrations" / f"{name}.json").read_bytes())["rules"]

    def hear(table, event):
        if any(event.gains.values()):
            speech = table.watcher._speech(table)
            assert any(speech[seat] for seat in event.gains), event.text
            assert not any(words.startswith(NO_REASON) for words in speech), event.text

    for record in {demonstration["record"] for demonstration in shown.values()}:
        playable.replay(record, Commentary(hear))


def others_best(table):
    return max(table.hand(1)) if ("hand", 1) in table.piles and table.hand(1) else "2S"


LEAKS = {
    "speech": {"speak": lambda moment: f"A {others_best(moment._table)[0]} I hold"},
    "run": {"run": lambda moment: "" if moment.gains else others_best(moment._table)[1]},
    "trick_to": {"trick_to": lambda moment: ord(others_best(moment._table)[0]) % 3},
    "stage": {"staged_by": lambda moment: "vie" if others_best(moment._table) > "T" else "bid"},
}


@pytest.mark.parametrize("field", LEAKS)
def test_the_audit_catches_a_showing_that_looks_into_a_hand(field, monkeypatch):
    leaking = replace(gleek.SHOWING, **LEAKS[field])
    monkeypatch.setattr(commentary, "showing_of", lambda game: leaking)
    monkeypatch.setattr("support.screens.check_talk", lambda *checked: None)
    with pytest.raises(AssertionError, match="an unseen card shows"):
        audit_screen("gleek", {"players": 3, "seed": 0}, 0)


@pytest.mark.parametrize(
    "leak",
    [
        lambda card: {"worth": [f"Ben has a {card[0]}"]},
        lambda card: {"named": {card: card_name("Tom")}},
    ],
    ids=["worth", "named"],
)
def test_the_audit_catches_a_display_that_looks_into_a_hand(leak, monkeypatch):
    honest = Commentary.display

    def display(self, table, view):
        return honest(self, table, view) | (leak(others_best(table)) if table.piles else {})

    monkeypatch.setattr(Commentary, "display", display)
    with pytest.raises(AssertionError, match="an unseen card shows"):
        audit_screen("gleek", {"players": 3, "seed": 0}, 0)
