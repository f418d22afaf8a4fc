"""Showing Costly Colours."""

from collections.abc import Mapping
from functools import partial

from playable.cards import costly_colours as costly
from playable.display.common.pegging import RUNS, hand_worth, running_count, speak_pegging
from playable.display.showing import CardName, Outlook, PublicMoment, Showing, Talk, card_name


def speak(moment: PublicMoment) -> Talk:
    match moment.rule:
        case "mog":
            return "I will mog" if moment.seat == moment.dealer else "Will you mog?"
        case "refuse":
            return {moment.mover: "I will not mog", moment.seat: f"No mog: I take {moment.gain}"}
        case "hand":
            return "Now my hand" if moment.what else "Nothing in my hand"
    return speak_pegging(moment)


def named(outlook: Outlook) -> Mapping[str, CardName]:
    if not (turned := outlook.turned):
        return {}
    held = costly.knaves_and_deuces(costly.PACK, turned, outlook.readings)
    scores = (*held, *costly.count_turned(turned, outlook.readings))
    return {item.cards[0]: card_name(worth=item.worth) for item in scores}


SHOWING = Showing(
    stages={"Mog": "mog", "Play": "play", "Hands": "hand"},
    speak=speak,
    repeated=("go",),
    run=lambda moment: {**RUNS, "mog": "The mog", "exchange": "The mog"}.get(moment.rule, ""),
    named=named,
    standing=running_count,
    worth=partial(hand_worth, costly.count),
)
