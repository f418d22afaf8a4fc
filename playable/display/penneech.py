"""Showing Penneech."""

from collections.abc import Mapping

from playable.cards.common.pack import pack_of
from playable.cards.common.trick_law import law_in
from playable.cards.penneech import PENNEECH, cards_points, hand_points, turned_points
from playable.core.notation import RANK_NAMES
from playable.display.common.tricks import (
    IN_TRICKS,
    for_tricks,
    towards_a_score,
    with_tricks,
)
from playable.display.showing import CardName, Outlook, PublicMoment, Showing, Talk, card_name
from playable.display.talk import scoring

ANSWERS = {"keep": "I keep my hand", "redeal": "A new deal, please"}


def speak(moment: PublicMoment) -> Talk:
    match moment.rule:
        case "turned-honour":
            return scoring(moment, f"{RANK_NAMES[moment.face_up('turned')[0][0]]} turned")
        case "honours":
            return scoring(moment, f"{RANK_NAMES[moment.what[0]]} of trumps")
        case "cards":
            return for_tricks(moment)
    return ANSWERS.get(moment.move)


def named(outlook: Outlook) -> Mapping[str, CardName]:
    trump = law_in(outlook.view).trump
    worths = {card: hand_points(card, trump, outlook.readings) for card in pack_of()}
    if outlook.turned:
        worths[outlook.turned] = turned_points(outlook.turned, outlook.readings)
    cards = {card: card_name(worth=worth) for card, worth in worths.items() if worth}
    return {**cards, PENNEECH: card_name("Penneech", worths[PENNEECH], "penneech")}


SHOWING = with_tricks(
    Showing(
        stages={"Hands": "throw-up", "Tricks": f"turned {IN_TRICKS}", "Score": "cards"},
        speak=speak,
        reasons={"penneech-turned": "Penneech up", "penneech-hand": "Penneech"},
        named=named,
        worth=lambda outlook: towards_a_score(outlook, cards_points),
    )
)
