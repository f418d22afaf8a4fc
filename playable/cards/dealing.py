"""Choosing a dealer, shuffling, dealing, and asking a player for a card."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from playable.cards.pack import height
from playable.core import Ask, IllegalMove, Option, Pile, Steps, Table
from playable.core.notation import read_card, signs, spoken
from playable.core.words import listed

DEALS = Option("deals", "Deals", default=None, least=1, most=100)


def cut_cards(table: Table) -> list[str]:
    """A card for each seat, cut again until no two are of one rank."""
    luck = table.chance.lot()
    while True:
        cut = luck.shuffled(table.pack)[: table.players]
        if len({card[0] for card in cut}) == table.players:
            return cut


def cut_for_deal(table: Table) -> int:
    """The lowest card deals. With a stacked deck the last seat does, and seat 0 is eldest."""
    if table.arranged:
        return table.players - 1
    cut = cut_cards(table)
    dealer = cut.index(min(cut, key=height))
    shown = listed(f"{name} {signs([card])}" for name, card in zip(table.names, cut, strict=True))
    table.tell("first-dealer", f"Cut for the deal: {shown}. {table.names[dealer]} cut lowest.")
    return dealer


def deals(table: Table, first_dealer: int, agreed: int | None = None) -> Iterator[int]:
    """Clear the table for each deal in turn, passing the deal to the left. Yields its number."""
    for number in range(1, agreed + 1) if agreed else count(1):
        table.bout = number
        table.dealer = (first_dealer + number - 1) % table.players
        table.piles.clear()
        table.exposed.clear()
        table.facts.clear()
        table.notes = [{} for _ in table.seats]
        table.banner = {"deal": f"Deal {number} of {agreed}" if agreed else f"Deal {number}"}
        shuffled = table.chance.shuffle(table.pack)
        table.lay(Pile("stock", "none", "stack", label="Stock", cards=shuffled))
        for seat in table.seats:
            table.lay(Pile("hand", "owner", "hand", owner=seat))
        yield number


def dealer(table: Table) -> int:
    assert table.dealer is not None, "no deal has begun"
    return table.dealer


def eldest(table: Table) -> int:
    return table.left_of(dealer(table))


def from_eldest(table: Table) -> list[int]:
    return table.round_from(eldest(table))


def draw(table: Table, number: int = 1) -> list[str]:
    stock = table.pile("stock").cards
    drawn, stock[:number] = stock[:number], []
    return drawn


def deal(table: Table, *, each: int, by: int = 1) -> None:
    for _ in range(each // by):
        for seat in from_eldest(table):
            table.hand(seat).extend(draw(table, by))
    manner = "one at a time" if by == 1 else f"{by} at a time"
    table.tell("deal", f"{table.names[dealer(table)]} dealt {each} cards each, {manner}.")


def turn_up(table: Table, label: str) -> str:
    return table.lay(Pile("turned", "all", "row", label=label, cards=draw(table))).cards[0]


def give_card(
    table: Table,
    seat: int,
    rule: str,
    prompt: str,
    allowed: Sequence[str],
    why_not: Callable[[str], IllegalMove] | None = None,
) -> Steps[str]:
    """Ask for one of the allowed cards, and take it from the hand."""
    hand = table.hand(seat)

    def judge(words: str) -> str | None:
        card = read_card(words)
        if card is None or card in allowed:
            return card
        if why_not and card in hand:
            raise why_not(card)
        raise IllegalMove(f"You do not hold {spoken(card)}.", rule)

    card = yield Ask(seat, rule, prompt, sorted(allowed, key=table.pack.index), judge=judge)
    hand.remove(card)
    table.exposed.discard(card)
    return card
