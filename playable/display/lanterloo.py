"""Showing Lanterloo."""

from playable.cards.lanterloo import PASSING, POOL, PRICES, is_flush, prices
from playable.display.common.tricks import IN_TRICKS, tricks_of, trumps_held, with_tricks
from playable.display.showing import Outlook, PublicMoment, Showing, Talk

ANSWERS = {"play": "I play", "pass": "I will choose last", "drop": "I drop out"}


def speak(moment: PublicMoment) -> Talk:
    return "A flush!" if moment.rule == "flush" and not moment.gains else ANSWERS.get(moment.move)


def worth(outlook: Outlook) -> list[str]:
    view = outlook.view
    hand = ["a flush"] if is_flush(outlook.held) else trumps_held(outlook)
    if not (terms := PRICES.if_seen_in(view)) and outlook.stage == "In or out" and outlook.turned:
        terms = prices(view["pots"].get(POOL, 0), outlook.readings)
    if not terms or not terms["share"] or not outlook.hand or dropped(outlook):
        return hand
    risk = [] if tricks_of(outlook) else [f"none costs {terms['loo']}"]
    return [*hand, f"a trick wins {terms['share']}", *risk]


def dropped(outlook: Outlook) -> bool:
    passing = PASSING.if_seen_in(outlook.view)
    return passing is not None and outlook.seat in passing["dropped"]


SHOWING = with_tricks(
    Showing(
        stages={"In or out": "passing", "Tricks": IN_TRICKS, "Forfeits": "loo"},
        omitted=lambda view: ["In or out"] if view["readings"]["passing"] == "none" else [],
        speak=speak,
        reasons={
            "stake": "My deal",
            "unopposed": "Unopposed",
            "flush": "A flush",
            "two-flushes": "First flush",
            "trick-share": "A trick",
            "loo": "No trick",
            "last-pool": "My share",
        },
        worth=worth,
    ),
    runs={"passing": "In or out"},
)
