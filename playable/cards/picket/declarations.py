"""What two hands declare at Picket, before a card is played. Nothing here needs a table."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from playable.cards.common.pack import (
    HEIGHT,
    SUITS,
    best_suit,
    height,
    of_rank,
    of_suit,
    pack_of,
    pips,
)
from playable.core import Readings
from playable.core.notation import RANK_NAMES, SUIT_NAMES, plural

PACK = pack_of("AKQJT9876")
# The ranks that make sets, and that score in play.
COUNTING = "AKQJT"
SHORTEST_RUN = 3
ELDER, YOUNGER = 0, 1
BLANK = 10
THIRTY, REPICY = 30, 60
REPICY_WORDS = "reaching 30 before the play (a repicy)"


class Declaration(NamedTuple):
    """One line of the reckoning. What is beaten or tied is listed too, for no points."""

    rule: str
    # 0 for the elder hand, 1 for the younger.
    seat: int
    words: str
    points: int
    # The cards that must be shown to score it.
    cards: Sequence[str] = ()
    tied: bool = False
    # As for a holding.
    strength: tuple[int, ...] = ()


class Holding(NamedTuple):
    """Something that a hand could declare. The stronger drowns the weaker."""

    strength: tuple[int, ...]
    rule: str
    words: str
    points: int
    cards: list[str]
    # The words that name its suit, which is told only if it scores.
    suit: str = ""


def is_blank(hand: Sequence[str]) -> bool:
    return not any(card[0] in "KQJ" for card in hand)


def ruffs(hand: Sequence[str], readings: Readings) -> Iterator[Holding]:
    cards = best_suit(list(hand))
    count = pips(cards)
    points = (count + (5 if readings["ruff-rounding"] == "nearest" else 0)) // 10
    suit = f" in {SUIT_NAMES[cards[0][1]]}"
    yield Holding((count,), "ruff", f"a best suit of {count}", points, cards, suit)


def sequences(hand: Sequence[str]) -> Iterator[Holding]:
    for suit in SUITS:
        falling = sorted(of_suit(hand, suit), key=height, reverse=True)
        # Along a sequence, each card's place and height add up to the same.
        for _, run in groupby(enumerate(falling), lambda at: at[0] + height(at[1])):
            cards = [card for _, card in run]
            if (length := len(cards)) >= SHORTEST_RUN:
                words = f"a run of {length} up to the {RANK_NAMES[cards[0][0]]}"
                points = length if length < 5 else 10 + length
                strength, named = (length, height(cards[0])), f" of {SUIT_NAMES[suit]}"
                yield Holding(strength, "sequence", words, points, cards, named)


def sets(hand: Sequence[str]) -> Iterator[Holding]:
    for rank in COUNTING:
        cards = of_rank(hand, rank)
        if len(cards) == 4:
            yield Holding((4, HEIGHT[rank]), "quaternary", f"four {plural(rank)}", 14, cards)
        elif len(cards) == 3:
            yield Holding((3, HEIGHT[rank]), "ternary", f"three {plural(rank)}", 3, cards)


def compare(
    holdings: Sequence[Iterator[Holding]], tie_to_elder: bool = False
) -> Iterator[Declaration]:
    """Whoever has the best of a kind scores all of that kind, and the other none."""
    held = [sorted(own, key=lambda holding: holding.strength, reverse=True) for own in holdings]
    best = [own[0].strength if own else () for own in held]
    tied = best[ELDER] == best[YOUNGER]
    winner = None if tied and not tie_to_elder else best.index(max(best))
    for seat, own in enumerate(held):
        if seat == winner:
            for one in own:
                words = one.words + one.suit
                yield Declaration(one.rule, seat, words, one.points, one.cards, False, one.strength)
        elif own:
            verdict = "which was equalled" if tied else "which was beaten"
            words = f"{own[0].words}, {verdict}"
            yield Declaration(own[0].rule, seat, words, 0, tied=tied, strength=best[seat])


def blank_points(blanks: Sequence[bool]) -> list[int]:
    """Two blanks cancel."""
    return [BLANK if blank and not all(blanks) else 0 for blank in blanks]


def may_make_thirty(seat: int, points: Sequence[int], blanks: Sequence[bool]) -> bool:
    """A picy or repicy is hindered by any score of the other's, or by a blank, even cancelled."""
    return not points[1 - seat] and not blanks[1 - seat]


def declare(
    hands: Sequence[Sequence[str]], readings: Readings, blanks: Sequence[bool] = (False, False)
) -> list[Declaration]:
    """Ruff, sequences, sets and any repicy, in order, for both hands after the exchange.

    The elder's hand comes first. `blanks` says who was dealt one: it counts towards a repicy,
    but was scored before the exchange and is not listed.
    """
    declared = [
        *compare([ruffs(hand, readings) for hand in hands], readings["ruff-tie"] == "elder"),
        *compare([sequences(hand) for hand in hands]),
        *compare([sets(hand) for hand in hands]),
    ]
    items, points = [], blank_points(blanks)
    for item in declared:
        items.append(item)
        before = points[item.seat]
        points[item.seat] += item.points
        reached = before < THIRTY <= points[item.seat] and readings["picy"] == "cotton"
        if reached and may_make_thirty(item.seat, points, blanks):
            items.append(Declaration("repicy", item.seat, REPICY_WORDS, REPICY))
    return items
