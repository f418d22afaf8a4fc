"""How a deal or a game came out, read from its events. Nothing here knows any game."""

import re
from collections.abc import Callable, Sequence

from playable.browser.messages import Entry, Line, Outcome, Standing
from playable.core.table import Event, Table

# An event in a screen's own words, or None if that screen may not know of it.
Telling = Callable[[Event], Line | None]
# So many like scores, such as a point for each lead, make one entry.
FEWEST_GATHERED = 3


def of_deal(table: Table, bout: int, tell: Telling) -> Outcome:
    return _outcome(table, bout, tell, (), None)


def of_game(table: Table, winners: Sequence[int], tell: Telling) -> Outcome:
    reason = next(filter(None, map(tell, reversed(table.events))))
    return _outcome(table, table.bout, tell, winners, reason)


def _outcome(
    table: Table, bout: int, tell: Telling, winners: Sequence[int], reason: Line | None
) -> Outcome:
    scoring = [event for event in table.events if any(event.gains.values())]
    # A game that is not divided into deals has only its log to account for it.
    in_deal = [event for event in scoring if event.bout == bout] if bout else []
    later = [event for event in scoring if event.bout > bout]
    standings = [
        Standing(
            seats=side,
            score=table.scores[side[0]] - _gained(later, side[0]),
            gained=_gained(in_deal, side[0]),
            won=side[0] in winners,
        )
        for side in _scoring_sides(table, scoring)
    ]
    standings.sort(key=lambda standing: (not standing["won"], -standing["score"]))
    seats = [standing["seats"][0] for standing in standings]
    entries = [
        Entry(text=line["text"], rule=line["rule"], gains=[_gained([event], s) for s in seats])
        for event in in_deal
        if (line := tell(event))
    ]
    unscored = [tell(event) for event in table.events if event.unscored and event.bout == bout]
    return Outcome(
        reason=reason,
        unscored=list(filter(None, unscored)),
        entries=_gathered(entries),
        standings=standings,
    )


def _gathered(entries: list[Entry]) -> list[Entry]:
    """Entries are alike if they give the same by one rule, and their first clauses are the same."""
    keys = [(re.split(r"[,:.]| \(", e["text"])[0], e["rule"], e["gains"]) for e in entries]
    gathered = []
    for place, (entry, key) in enumerate(zip(entries, keys, strict=True)):
        clause, rule, gains = key
        if (times := keys.count(key)) < FEWEST_GATHERED:
            gathered.append(entry)
        elif keys.index(key) == place:
            total = [gain * times for gain in gains]
            gathered.append(Entry(text=f"{clause}, {times} times.", rule=rule, gains=total))
    return gathered


def _scoring_sides(table: Table, scoring: list[Event]) -> list[list[int]]:
    """Partners stand together only if they have always scored together."""
    together = all(
        len({event.gains.get(seat, 0) for seat in side}) == 1
        for event in scoring
        for side in table.sides
    )
    return [list(side) for side in table.sides] if together else [[seat] for seat in table.seats]


def _gained(events: list[Event], seat: int) -> int:
    return sum(event.gains.get(seat, 0) for event in events)
