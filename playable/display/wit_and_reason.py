"""Showing Wit and Reason."""

from playable.cards.common.counting import LIMIT
from playable.cards.common.pegging import DRAWN_PLAY
from playable.core import View
from playable.display.common.pegging import running_count
from playable.display.showing import PublicMoment, Showing, Talk


def speak(moment: PublicMoment) -> Talk:
    match moment.rule:
        case "thirty-one":
            return "Thirty-one: I win!"
        case "stuck" if moment.gain:
            return {moment.seat: "You are stuck: I win", 1 - moment.seat: "I cannot play"}
        case "stuck":
            return {1 - moment.mover: "I cannot play"}
    return None


def standing(view: View) -> list[str]:
    count = running_count(view)
    left = LIMIT - DRAWN_PLAY.seen_in(view)["count"] if count else 0
    return count + ([f"{left} to go"] if left else [])


SHOWING = Showing(
    speak=speak, run=lambda moment: "The race" if moment.rule == "play" else "", standing=standing
)
