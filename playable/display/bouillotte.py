"""Showing Bouillotte."""

from collections.abc import Mapping

from playable.cards.bouillotte import brelan
from playable.cards.common.pack import best_suit, pips
from playable.core.notation import SUIT_NAMES
from playable.display.common.betting import betting_run, speak_bet
from playable.display.showing import CardName, Outlook, PublicMoment, Showing, Talk, card_name
from playable.display.talk import alike, from_each, settling


def brelan_in(hand: list[str], retourne: str) -> str:
    held = brelan(hand, retourne)
    return alike(4 if held.kind == "four" else 3, held.rank) if held else "No brélan"


def speak(moment: PublicMoment) -> Talk:
    match moment.rule:
        case "showdown":
            return brelan_in(moment.face_up("hand", moment.seat), moment.face_up("turned")[0])
        case "side-payment":
            return from_each("Brélan", moment.each)
        case "point":
            own = moment.readings["point-winner"] == "own-pips"
            return settling("Best total" if own else "Best suit", moment.gain)
    return speak_bet(moment)


def named(outlook: Outlook) -> Mapping[str, CardName]:
    return {outlook.turned: card_name("Retourné", term="retourne")} if outlook.turned else {}


def worth(outlook: Outlook) -> list[str]:
    if not outlook.turned:
        return []
    suit = best_suit(outlook.hand)
    point = f"{pips(suit)} in {SUIT_NAMES[suit[0][1]]}"
    if outlook.readings["point-winner"] == "own-pips":
        point = f"total {pips(outlook.hand)}"
    return [brelan_in(outlook.hand, outlook.turned), point]


SHOWING = Showing(
    stages={"Blind bets": "blind-raise", "Betting": "deal betting", "Show": "showdown"},
    omitted=lambda view: ["Blind bets"] if view["readings"]["blind-raise"] == "none" else [],
    speak=speak,
    reasons={"brelan": "Best brélan", "last-in": "Last one in"},
    repeated=("bet",),
    run=betting_run,
    named=named,
    worth=worth,
)
