"""Showing Picket."""

from collections.abc import Iterable, Mapping

from playable.cards import picket
from playable.cards.common.pack import HEIGHT
from playable.cards.common.tricks import TRICKS
from playable.cards.picket.declarations import PACK, Declaration, Holding, ruffs, sequences, sets
from playable.core.notation import RANK_NAMES, SUIT_NAMES
from playable.core.words import counted, sentence
from playable.display.common.tricks import IN_TRICKS, discards, tricks_of, with_tricks
from playable.display.showing import CardName, Outlook, PublicMoment, Showing, Talk, card_name
from playable.display.talk import alike, scoring

RANK_AT = {height: rank for rank, height in HEIGHT.items()}
SCORES = {
    "blank": "A blank",
    "repicy": "Repicy",
    "picy": "Picy",
    "last-trick": "Last trick",
    "capet": "Every trick",
}


def called(item: Declaration | Holding) -> str:
    if item.rule == "ruff":
        return f"Best suit {item.strength[0]}"
    number, height = item.strength
    return f"Run of {number}" if item.rule == "sequence" else alike(number, RANK_AT[height])


def speak(moment: PublicMoment) -> Talk:
    match moment.rule:
        case "exchange":
            return f"I change {counted(discards(moment), 'card')}"
        case "play-points":
            return scoring(moment, f"The {RANK_NAMES[moment.played[moment.seat][-1][0]]}")
        case "cards" if moment.gain:
            return scoring(moment, f"{moment.fact(TRICKS)['won'][moment.seat]} tricks")
        case "cards":
            return dict.fromkeys(range(len(moment.names)), "Six tricks: no score")
        case rule if rule in SCORES:
            return scoring(moment, SCORES[rule])
        case _ if (item := moment.what) and item.points:
            return scoring(moment, called(item))
        case _ if item := moment.what:
            return f"{called(item)}: {'equal' if item.tied else 'beaten'}"
    return None


def named(outlook: Outlook) -> Mapping[str, CardName]:
    if outlook.stage != "Tricks":
        return {}
    points = {card: picket.card_points(card, True, outlook.readings) for card in PACK}
    return {card: card_name(worth=worth) for card, worth in points.items() if worth}


def worth(outlook: Outlook) -> list[str]:
    hand = outlook.hand
    if outlook.played:
        won = tricks_of(outlook)
        needed = next(n for n in range(picket.HAND) if picket.cards_points(n)) - won
        to_score = f"{needed} more for {picket.CARDS}" if needed > 0 else "most tricks"
        return [counted(won, "trick"), *([to_score] if needed <= len(hand) else [])]
    ruff = next(ruffs(hand, outlook.readings))
    suit = f"{sentence(SUIT_NAMES[ruff.cards[0][1]])} {ruff.strength[0]}"
    return [suit, best(sequences(hand)) or "no run", best(sets(hand)) or "no set"]


def best(holdings: Iterable[Holding]) -> str:
    held = sorted(holdings, key=lambda holding: holding.strength)
    return called(held[-1]) + (f" and {len(held) - 1} more" if held[1:] else "") if held else ""


SHOWING = with_tricks(
    Showing(
        stages={
            "Exchange": "exchange",
            "Best suit": "ruff",
            "Runs": "sequence",
            "Sets": "ternary quaternary",
            "Tricks": IN_TRICKS,
            "Count": "cards capet",
        },
        staged_by=lambda moment: moment.what.rule if moment.rule == "ties" else moment.rule,
        speak=speak,
        named=named,
        worth=worth,
    ),
    runs={"exchange": "The exchange"},
)
