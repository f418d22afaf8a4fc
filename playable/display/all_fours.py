"""Showing All Fours."""

from collections.abc import Mapping

from playable.cards import all_fours
from playable.cards.common.trick_law import law_in
from playable.display.common.tricks import (
    IN_TRICKS,
    trumps_held,
    with_tricks,
)
from playable.display.showing import CardName, Outlook, PublicMoment, Showing, Talk, card_name
from playable.display.talk import scoring


def speak(moment: PublicMoment) -> Talk:
    match moment.rule:
        case "beg":
            return f"I {moment.move}"
        case "give":
            return {moment.mover: "Take one", moment.seat: scoring(moment, "A gift")}
        case "run" if moment.moved:
            return "I run the cards"
    return None


def named(outlook: Outlook) -> Mapping[str, CardName]:
    counts = {card: all_fours.count([card]) for card in all_fours.PACK if card != outlook.turned}
    cards = {card: card_name(worth=count) for card, count in counts.items() if count}
    if (jack := f"J{law_in(outlook.view).trump}") in cards:
        cards[jack] = card_name("Jack", counts[jack], "four-points")
    return cards


def worth(outlook: Outlook) -> list[str]:
    if not (gathered := all_fours.GATHERED.if_seen_in(outlook.view)):
        return trumps_held(outlook)
    mine, theirs = (all_fours.count(gathered["won"][s]) for s in (outlook.seat, 1 - outlook.seat))
    return [*trumps_held(outlook), f"cards won count {mine}, against {theirs}"]


SHOWING = with_tricks(
    Showing(
        stages={"Trumps": "beg", "Tricks": IN_TRICKS, "Score": "high"},
        speak=speak,
        reasons={
            "turned": "The turned card",
            "high": "High",
            "low": "Low",
            "jack": "Jack",
            "game": "Game",
            "game-tie": "Game, on a tie",
            "count": "Cards won",
        },
        named=named,
        worth=worth,
    )
)
