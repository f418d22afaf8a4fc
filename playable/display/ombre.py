"""Showing L'Ombre."""

from collections.abc import Mapping

from playable.cards import ombre
from playable.cards.common.pack import SUITS
from playable.cards.common.trick_law import law_in
from playable.cards.common.tricks import TRICKS
from playable.cards.ombre import CONTRACT, TRUMP_NAMES
from playable.core.notation import SUIT_NAMES
from playable.core.words import counted, sentence
from playable.display.common.tricks import IN_TRICKS, discards, tricks_of, trumps_held, with_tricks
from playable.display.showing import CardName, Outlook, PublicMoment, Showing, Talk, card_name
from playable.display.talk import from_each, settling

ANSWERS = {
    "pass": "Pass",
    "ask": "I ask to play alone",
    "without": "I play, with no draw",
    "decline": "I will not take over",
    "vole": "The vole: all nine!",
    "play on": "No vole",
}


def speak(moment: PublicMoment) -> Talk:
    match moment.rule:
        case "bid" | "take-over" | "vole":
            return ANSWERS[moment.move] + (f", and pay {-moment.gain}" if moment.gain else "")
        case "trump":
            return f"{sentence(moment.move)} are trumps"
        case "exchange" if moment.moved:
            drawn = f"I draw {discards(moment)}" if discards(moment) else "I keep these"
            return drawn + (f", and pay {-moment.gain}" if moment.gain else "")
        case "won":
            return settling(f"{moment.fact(TRICKS)['won'][moment.seat]} tricks", moment.gain)
        case "codillio":
            return settling("Codillio" if moment.gain > 0 else "Beaten", moment.gain)
        case "without" | "vole-paid" | "matadors":
            return fee(moment)
    return None


def fee(moment: PublicMoment) -> str:
    if moment.rule == "matadors":
        return from_each(f"{abs(moment.each) // ombre.GREAT} matadors", moment.each)
    if moment.rule == "without":
        return from_each("No draw", moment.each)
    why = "The vole" if moment.each > 0 else "No vole"
    return from_each(why, moment.each) if moment.each else "I missed the vole"


def named(outlook: Outlook) -> Mapping[str, CardName]:
    """Until trumps are named, only the cards that have their names whatever the suit."""
    trump = law_in(outlook.view).trump
    by_suit = [dict(zip(ombre.named_trumps(s), TRUMP_NAMES, strict=False)) for s in trump or SUITS]
    return {
        card: card_name(name, term=name.lower())
        for card, name in by_suit[0].items()
        if all(card in names for names in by_suit)
    }


def worth(outlook: Outlook) -> list[str]:
    law, hand = law_in(outlook.view), outlook.held
    if not law.trump:
        held = {suit: sum(card in hand for card in ombre.law_for(suit).trumps) for suit in SUITS}
        longest = max(held, key=held.__getitem__)
        kings = sum(card[0] == "K" for card in hand)
        trumps = f"{counted(held[longest], 'trump')} in {SUIT_NAMES[longest]}"
        return [trumps, counted(kings, "King") if kings else "no King"]
    run = ombre.matadors_in(hand, law)
    matadors = [f"{len(run)} matadors"] if run else []
    return [*trumps_held(outlook), *matadors, *against_the_best(outlook)]


def against_the_best(outlook: Outlook) -> list[str]:
    if not (tricks := TRICKS.if_seen_in(outlook.view)):
        return []
    declarer = CONTRACT.seen_in(outlook.view)["declarer"]
    rivals = [declarer] if outlook.seat != declarer else {*tricks["playing"]} - {declarer}
    rival = max(tricks["won"][seat] for seat in rivals)
    whose = "best defender" if outlook.seat == declarer else "declarer"
    return [f"{counted(tricks_of(outlook), 'trick')}, {whose} {rival}"]


SHOWING = with_tricks(
    Showing(
        stages={
            "Bidding": "bid",
            "Trumps": "trump",
            "Draw": "exchange",
            "Tricks": IN_TRICKS,
            "Payment": "won codillio repuesto",
        },
        speak=speak,
        reasons={"small-stakes": "I am first", "repuesto": "Tricks tied", "last-pool": "My share"},
        named=named,
        worth=worth,
    ),
    runs={"bid": "The bidding", "take-over": "The bidding", "exchange": "The draw"},
)
