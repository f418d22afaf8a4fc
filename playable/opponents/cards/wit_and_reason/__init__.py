"""Wit and Reason: the gamester is perfect, and the novice looks only one card ahead."""

from playable.cards.common.counting import LIMIT, total
from playable.cards.wit_and_reason import values_in
from playable.core import View
from playable.core.view import pile_in
from playable.opponents.cards.wit_and_reason.solver import (
    DRAW,
    LOSS,
    WIN,
    playable_values,
    result_of,
    without,
)
from playable.opponents.decision import Decision, Hint

OUTLOOK = {
    WIN: "From there you can force a win, whatever your opponent plays.",
    DRAW: "You cannot force a win, but from there you can make sure of a draw.",
    LOSS: "Perfect play would beat any card now, but this leaves the fewest winning replies.",
}


def advise(view: View, decision: Decision) -> Hint:
    seats = decision.seat, 1 - decision.seat
    own, other = (tuple(values_in(pile_in(view, "hand", seat)["cards"])) for seat in seats)
    room, loses = (
        LIMIT - total(pile_in(view, "played")["cards"]),
        view["readings"]["stuck"] == "loses",
    )
    values = decision.luck.shuffled(playable_values(own, room))
    if room in values:
        return Hint(str(room), f"It makes exactly {LIMIT}, and wins.")
    if not decision.gamester:
        value = min(values, key=lambda v: room - v in playable_values(other, room - v))
        return Hint(
            str(value), f"If any card keeps your opponent from {LIMIT} next turn, this does."
        )

    def winning_replies(value: int) -> int:
        left, after = room - value, without(own, value)
        replies = playable_values(other, left)
        return sum(result_of(reply, other, after, left, loses) == WIN for reply in replies)

    results = {value: result_of(value, own, other, room, loses) for value in values}
    best = max(results.values())
    values = [value for value in values if results[value] == best]
    if best == LOSS:
        # A reply that makes thirty-one at once will not be missed, however few there are.
        values.sort(
            key=lambda v: (room - v in playable_values(other, room - v), winning_replies(v))
        )
    return Hint(str(values[0]), OUTLOOK[best])
