"""Wit and Reason's result for each lead, and Cotton's example, both worked out by the solver."""

from collections.abc import Sequence

from playable.cards.common.counting import LIMIT
from playable.cards.common.pack import of_suit
from playable.cards.wit_and_reason import COLOURS, PACK, VALUES, values_in
from playable.core.words import listed
from playable.opponents.cards.wit_and_reason.solver import (
    DRAW,
    LOSS,
    WIN,
    playable_values,
    result_of,
    without,
)

FULL_HAND = tuple(values_in([card for suit in COLOURS["red"] for card in of_suit(PACK, suit)]))
OUTCOME = {WIN: "Wins", DRAW: "Draws", LOSS: "Loses"}
# As far as the point at which Cotton, on p. 139, gives the leader up for lost.
COTTONS_LINE = (9, 2, 9, 2)


def results_after(line: Sequence[int], stuck_loses: bool = False) -> dict[int, int]:
    """What each value comes to for whoever is next, after these have been played in turn."""
    own, other, room = FULL_HAND, FULL_HAND, LIMIT - sum(line)
    for value in line:
        own, other = other, without(own, value)
    values = sorted(playable_values(own, room))
    return {value: result_of(value, own, other, room, stuck_loses) for value in values}


def winning_after(line: Sequence[int]) -> str:
    return listed((value for value, end in results_after(line).items() if end == WIN), "or")


def leads() -> list[list[str]]:
    usual, rival = results_after([]), results_after([], stuck_loses=True)
    return [
        [str(lead), OUTCOME[usual[lead]], winning_after([lead]) or "None", OUTCOME[rival[lead]]]
        for lead in VALUES
    ]


def where_cotton_fails() -> str:
    return (
        f"Cotton's example ([p. 139](cotton)) runs {', '.join(map(str, COTTONS_LINE))}, making "
        f"{sum(COTTONS_LINE)}, and he says that the leader must now lose. He is right that an 8 "
        "loses, to an Ace. But he answers a 7 with a third Two, and the follower has only two. "
        "The follower must play an Ace instead, and the leader's Ace then makes 31. In his "
        f"position the leader wins by playing {winning_after(COTTONS_LINE)}."
    )
