"""Wit and Reason, searched to the end. A hand is how many cards it has of each value from 1 up."""

from functools import cache
from typing import TypeAlias

from playable.cards.common.counting import LIMIT

Hand: TypeAlias = tuple[int, ...]

WIN, DRAW, LOSS = 1, 0, -1
# To leave a multiple of this is usually to win, so such a card is tried first.
STRIDE = 11
_TRIED = [
    sorted(range(min(room, 10), 0, -1), key=lambda value: (room - value) % STRIDE != 0)
    for room in range(LIMIT + 1)
]


def playable_values(hand: Hand, room: int) -> list[int]:
    """`room` is what the total lacks of thirty-one."""
    return [value for value in _TRIED[room] if hand[value - 1]]


def without(hand: Hand, value: int) -> Hand:
    return (*hand[: value - 1], hand[value - 1] - 1, *hand[value:])


def result_of(value: int, own: Hand, other: Hand, room: int, stuck_loses: bool) -> int:
    """How the race ends for one who plays this value, if both are perfect thereafter."""
    left = room - value
    if not left:
        return WIN
    # Cards too big to be played are dropped, so that more positions are found to be the same.
    return -result(other[:left], without(own, value)[:left], left, stuck_loses)


@cache
def result(own: Hand, other: Hand, room: int, stuck_loses: bool) -> int:
    """How the race ends for the player whose turn it is."""
    values = playable_values(own, room)
    if not values:
        if stuck_loses:
            return LOSS
        return -result(other, own, room, stuck_loses) if playable_values(other, room) else DRAW
    best = LOSS
    for value in values:
        if value < room <= len(other) + value and other[room - value - 1]:
            continue  # The other would make thirty-one at once.
        best = max(best, result_of(value, own, other, room, stuck_loses))
        if best == WIN:
            break
    return best
