"""Showing Whist, Whisk and Ruffe."""

from collections.abc import Mapping

from playable.cards.common.pack import HONOURS
from playable.cards.common.partners import BOOK
from playable.cards.common.trick_law import law_in
from playable.display.common.tricks import (
    IN_TRICKS,
    for_tricks,
    towards_a_score,
)
from playable.display.showing import CardName, Outlook, PublicMoment, Talk, card_name

STAGES = {"Tricks": IN_TRICKS, "Score": "odd-tricks"}
REASONS = dict.fromkeys(("honours", "honours-cap", "can-ye"), "Honours")


def speak_odd_tricks(moment: PublicMoment) -> Talk:
    if moment.rule != "odd-tricks":
        return None
    return for_tricks(moment) if moment.gain else "Six each: no score"


def honours(outlook: Outlook) -> Mapping[str, CardName]:
    trumps = law_in(outlook.view).trumps
    return {card: card_name("Honour", term="honours") for card in trumps if card[0] in HONOURS}


def worth(outlook: Outlook) -> list[str]:
    return towards_a_score(outlook, lambda tricks: tricks - BOOK)
