"""Showing French Ruff."""

from playable.cards.french_ruff import points
from playable.core import View
from playable.display.common.tricks import IN_TRICKS, for_tricks, towards_a_score, with_tricks
from playable.display.showing import PublicMoment, Showing, Talk


def speak_rob(moment: PublicMoment) -> Talk:
    return "I rob the pack" if moment.rule == "rob" else None


def no_robbing(view: View) -> list[str]:
    return ["Rob"] if view["readings"]["rob"] == "none" else []


SHOWING = with_tricks(
    Showing(
        stages={"Rob": "rob", "Tricks": IN_TRICKS, "Score": "most-tricks vole"},
        omitted=no_robbing,
        speak=lambda moment: for_tricks(moment) if moment.gain else speak_rob(moment),
        worth=lambda outlook: towards_a_score(outlook, lambda won: points(won, outlook.readings)),
    )
)
