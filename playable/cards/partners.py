"""What Whist, Whisk and Ruffe share: two sides, the trump card, odd tricks and honours."""

from playable.cards.dealing import dealer, eldest, show, turn_up
from playable.cards.pack import HONOURS
from playable.cards.target import score
from playable.cards.tricks import begin_tricks, gather_trick, name_trumps, play_card, play_tricks
from playable.core import Steps, Table
from playable.core.notation import spoken
from playable.core.words import counted

BOOK = 6
HONOUR_POINTS = {3: 2, 4: 4}


def take_sides(table: Table) -> None:
    """Partners sit opposite. Of two players, each is a side."""
    table.sides = [list(table.seats[first::2]) for first in (0, 1)]


def turn_trump(table: Table) -> str:
    """Turn the top of the stock or, if every card has been dealt, the dealer's last."""
    if table.pile("stock").cards:
        turned = turn_up(table, "Trumps")
    else:
        turned = table.hand(dealer(table))[-1]
        show(table, dealer(table), [turned])
    name_trumps(table, turned[1])
    table.tell("trump", f"{table.names[dealer(table)]} turned up {spoken(turned)} for trumps.")
    return turned


def honours_held(table: Table) -> tuple[list[int], list[str]] | None:
    """The side that holds three or four honours, if either does, and which they are."""
    honours = [rank + table.facts["trump"] for rank in HONOURS]
    for side in table.sides:
        held = [card for card in honours if any(card in table.hand(seat) for seat in side)]
        if len(held) in HONOUR_POINTS:
            return side, held
    return None


def play_for_odd_tricks(table: Table, turned: str) -> Steps[None]:
    table.pile("stock").shape = "away"
    begin_tricks(table)
    for seat in table.round_from(eldest(table)):
        if seat == dealer(table) and turned in table.exposed:
            table.exposed.remove(turned)
            table.tell("trump", f"{table.names[seat]} took the trump card into hand.")
        yield from play_card(table, seat)
    tricks = yield from play_tricks(table, gather_trick(table))
    won, side = max((sum(tricks[seat] for seat in side), side) for side in table.sides)
    if won == BOOK:
        table.tell("odd-tricks", "The tricks fell six and six, and scored nothing.")
    else:
        text = f"{table.named(side)} took {won} tricks: {counted(won - BOOK, 'point')}."
        score(table, side[0], won - BOOK, "odd-tricks", text)
