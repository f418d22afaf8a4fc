"""Showing Five Cards."""

from collections.abc import Mapping

from playable.cards.common.trick_law import law_in
from playable.cards.five_cards import points
from playable.display.common.tricks import IN_TRICKS, for_tricks, towards_a_score, with_tricks
from playable.display.showing import CardName, Outlook, Showing, card_name

ANSWERS = {
    "keep": "I keep these trumps",
    "ask": "Will you five it?",
    "agree": "I will five it",
    "refuse": "I will not five it",
}


def named(outlook: Outlook) -> Mapping[str, CardName]:
    if not (trumps := law_in(outlook.view).trumps):
        return {}
    strays = {card: card_name("Trump", term="trump") for card in trumps if card[1] != trumps[0][1]}
    return {trumps[0]: card_name("5 fingers", term="five-fingers"), **strays}


SHOWING = with_tricks(
    Showing(
        stages={"Trumps": "five-it", "Tricks": IN_TRICKS, "Score": "most-tricks all-five"},
        speak=lambda moment: for_tricks(moment) if moment.gain else ANSWERS.get(moment.move),
        named=named,
        worth=lambda outlook: towards_a_score(outlook, points),
    ),
    runs={"five-it": "Choosing trumps"},
)
