"""Picket: the declarations of both hands."""

from playable.cards.picket.declarations import blank_points, declare
from playable.core import Readings
from playable.reckoner.common.entry import Entered, Form, hand_name
from playable.reckoner.common.result import Item, Tally, each_hand, line, scores_of

FORM = Form(
    "Give both hands after the exchange, the non-dealer's first. Mark a hand that was dealt a "
    "blank: no King, Queen or Jack before the exchange. The tricks are not counted here.",
    hands=(2,),
    cards=(12,),
    blank=True,
)


def tally(entry: Entered, readings: Readings) -> Tally:
    blanks = [place in entry.blanks for place in range(len(entry.hands))]
    items = [
        Item(place, "A blank" if points else "A blank, cancelled by the other", "blank", points)
        for place, points in enumerate(blank_points(blanks))
        if blanks[place]
    ]
    items += [
        Item(
            item.seat, line(item.words, item.cards), "ties" if item.tied else item.rule, item.points
        )
        for item in declare(entry.hands, readings, blanks)
    ]
    scores = scores_of(items, entry.hands)
    said = [each_hand("scores", scores)]
    said += [
        f"That includes {item.points} for a repicy, which is lost if {hand_name(1 - item.hand)} "
        "was dealt a blank."
        for item in items
        if item.rule == "repicy" and item.hand is not None
    ]
    return Tally(items, scores, None, {}, " ".join(said))
