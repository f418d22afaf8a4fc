"""Showing Ruffe and Honors."""

from playable.cards.ruffe_and_honors import STOCK
from playable.display.common.partners import REASONS, STAGES, honours, speak_odd_tricks, worth
from playable.display.common.tricks import with_tricks
from playable.display.showing import PublicMoment, Showing, Talk


def speak(moment: PublicMoment) -> Talk:
    match moment.rule:
        case "ruff" if moment.moved:
            return "I keep my hand" if moment.move == "pass" else f"I change {STOCK} cards"
        case "ruff" if moment.what:
            return "The Ace is mine"
        case "can-ye" if not moment.gains and moment.what is not None:
            return "I have the honours" if moment.what else "Can ye?"
    return speak_odd_tricks(moment)


SHOWING = with_tricks(
    Showing(
        stages={"Exchange": "ruff", **STAGES},
        speak=speak,
        reasons=REASONS,
        untold={"ruff": "I will exchange"},
        named=honours,
        worth=worth,
    ),
    runs={"ruff": "The exchange"},
)
