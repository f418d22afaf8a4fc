"""Scores real cards and dice by the engines' own rules, item by item.

A game's reckoner is the module named after it, with a `FORM` and `tally(entry, readings)`.
"""

from collections.abc import Iterable, Iterator
from typing import Protocol, cast

from playable.core import BadSetup, Readings, Ruleset
from playable.core.catalogue import games_served_by, imported, module_for, ruleset
from playable.core.settling import settle_readings
from playable.core.words import listed, quoted
from playable.reckoner.common.entry import Cards, Entered, Form, check_pack, read_blanks, read_entry
from playable.reckoner.common.result import Reckoning, RivalResult, Tally

__all__ = ["Reckoning", "form_of", "reckon", "reckoned"]

NEEDED = ("FORM", "tally")


class Reckoner(Protocol):
    """What a game's module holds."""

    FORM: Form

    def tally(self, entry: Entered, readings: Readings) -> Tally: ...


def reckon(
    game: str,
    hands: Iterable[Cards] = (),
    turned: str | None = None,
    dealer: int | None = None,
    dropped: Iterable[int] = (),
    readings: Readings | None = None,
    *,
    played: Cards | None = None,
    finished: bool = True,
    blanks: Iterable[int] = (),
    main: int | None = None,
    throw: int | None = None,
) -> Reckoning:
    """Score the hands, from the dealer's left, or raise BadSetup.

    `dealer` and `dropped` index them, and so does `blanks`, for those dealt a blank at Picket.
    `played` is a run of cards laid towards thirty-one; it is `finished` if none can follow.
    `main` and `throw` are for Hazard.
    """
    rules = ruleset(game)
    reckoner = _reckoner(rules.id)
    if reckoner is None:
        raise BadSetup(f"There is no reckoner for {rules.name}. Try {listed(reckoned(), 'or')}.")
    if not isinstance(finished, bool):
        raise BadSetup(f"Give finished as true or false, not {quoted(finished)}.")
    form = reckoner.FORM
    entry = read_entry(rules.name, form, hands, turned, dealer, dropped, played, main, throw)
    finished = finished or len(entry.played) == form.played
    entry = entry._replace(finished=finished, blanks=read_blanks(rules.name, form, entry, blanks))
    readings = settle_readings(rules, rules.usual_players, readings)
    tally = _tally(rules, reckoner, entry, readings)
    return Reckoning(
        game=rules.id,
        readings=readings,
        scores=tally.scores,
        winner=tally.winner,
        details=tally.details,
        summary=tally.summary,
        items=[item._replace(rule=rules.rule_ids[item.rule]) for item in tally.items],
        variants=list(_variants(rules, reckoner, entry, readings, tally)),
    )


def reckoned() -> list[str]:
    """The games that have a reckoner. A file that cannot be one raises EngineError."""
    return games_served_by(__name__, NEEDED)


def form_of(game: str) -> Form | None:
    """What must be entered for a game, if it has a reckoner."""
    reckoner = _reckoner(game)
    return reckoner.FORM if reckoner else None


def _reckoner(game: str) -> Reckoner | None:
    # One at a time, so that a page loads only its own game.
    module = module_for(game, __name__)
    return cast(Reckoner, imported(module, NEEDED)) if module else None


def _tally(rules: Ruleset, reckoner: Reckoner, entry: Entered, readings: Readings) -> Tally:
    if rules.pack:
        check_pack(rules.name, entry, rules.pack(len(entry.hands), readings))
    return reckoner.tally(entry, readings)


def _variants(
    rules: Ruleset, reckoner: Reckoner, entry: Entered, readings: Readings, ours: Tally
) -> Iterator[RivalResult]:
    for crux in rules.cruxes:
        for reading in crux.readings:
            try:
                other = _tally(rules, reckoner, entry, {**readings, crux.id: reading})
            except BadSetup:
                continue  # These cards could not have been dealt under that reading.
            outcome = other.scores, other.winner, other.details
            if outcome != (ours.scores, ours.winner, ours.details):
                yield RivalResult(crux.id, reading, *outcome, other.summary)
