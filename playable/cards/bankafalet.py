"""Bankafalet, from Cotton: cut the pack into heaps, and bet that yours beats the dealer's."""

from playable.cards.common.dealing import (
    DEALING_RULES,
    DEALS,
    cut_for_deal,
    dealer,
    deals,
    from_eldest,
)
from playable.cards.common.pack import height, pack_of
from playable.core import Ask, Crux, IllegalMove, Option, Pile, Readings, Ruleset, Steps, Table
from playable.core.counters import richest_wins
from playable.core.notation import spoken
from playable.core.words import counted

PACK = pack_of()
# From the worst up.
SUITS_RISING = "SCHD"
MOST_STAKE = 5


def standing(card: str, readings: Readings) -> tuple[int, ...]:
    """The greater is the better. No two cards are equal."""
    rank, suit = height(card), SUITS_RISING.index(card[1])
    return (rank, suit) if readings["order"] == "rank-first" else (card[0] == "A", suit, rank)


def play(table: Table) -> Steps[list[int]]:
    for _ in deals(table, cut_for_deal(table), table.options["deals"]):
        yield from play_deal(table)
    return richest_wins(table)


def play_deal(table: Table) -> Steps[None]:
    heaps = cut_heaps(table)
    bank, *others = sorted(heaps, key=lambda heap: heap.owner != dealer(table))
    stakes: dict[tuple[int, int], int] = {}
    for seat in from_eldest(table)[:-1]:
        for place, heap in enumerate(others):
            if heap.owner in (seat, None):
                stakes[seat, place] = yield from lay_stake(table, seat, heap)
    turn_heap(table, bank)
    for place, heap in enumerate(others):
        turn_heap(table, heap)
        for (seat, on), staked in stakes.items():
            if on == place and staked:
                settle(table, seat, staked, heap.cards[0], bank.cards[0])


def cut_heaps(table: Table) -> list[Pile]:
    """A heap's first card is its bottom one. These come from the top of a stacked deck."""
    cards, spares = table.pile("stock").cards, table.options["spares"]
    heaps = [Pile("heap", "none", "stack", seat) for seat in from_eldest(table)]
    for letter in "ABC"[:spares]:
        label = f"Spare heap {letter}"
        heaps.append(Pile(f"spare-{letter.lower()}", "none", "stack", label=label))
    table.piles.clear()
    for place, heap in enumerate(heaps):
        table.lay(heap).cards = cards[place :: len(heaps)]
    spare = f", and {counted(spares, 'spare heap')}" if spares else ""
    text = f"{table.names[dealer(table)]} cut the pack into a heap for each player{spare}."
    table.tell("deal", text)
    return heaps


def lay_stake(table: Table, seat: int, heap: Pile) -> Steps[int]:
    name, own = table.names[seat], heap.owner == seat
    rule, least = ("stake", 1) if own else ("spare", 0)
    amounts = {f"stake {amount}": amount for amount in range(least, MOST_STAKE + 1)}

    def judge(words: str) -> str | None:
        amount = words.removeprefix("stake ")
        if not amount.removeprefix("-").isdecimal():
            return None
        if f"stake {amount}" not in amounts:
            raise IllegalMove(f"A stake on this heap is from {least} to {MOST_STAKE}.", rule)
        return f"stake {amount}"

    prompt = (
        f"How many counters will you stake on {'your own heap' if own else called(table, heap)}?"
    )
    labels = {move: str(amount or "None") for move, amount in amounts.items()}
    staked = amounts[(yield Ask(seat, rule, prompt, list(amounts), labels, judge=judge))]
    if staked:
        which = "own heap" if own else heap.label.removeprefix("Spare ")
        table.notes[seat][heap.name] = f"{staked} on {which}"
    laid = counted(staked, "counter") if staked else "nothing"
    table.announce(seat, heap.label.removeprefix("Spare "))
    table.tell(rule, f"{name} staked {laid} on {called(table, heap)}.")
    return staked


def called(table: Table, heap: Pile) -> str:
    if heap.owner is None:
        return f"spare heap {heap.label[-1]}"
    return f"{table.names[heap.owner]}'s heap"


def turn_heap(table: Table, heap: Pile) -> None:
    table.exposed.add(heap.cards[0])
    to_beat = ", the card to beat" if heap.owner == dealer(table) else ""
    table.tell(
        "show", f"Turned over, {called(table, heap)} showed {spoken(heap.cards[0])}{to_beat}."
    )


def settle(table: Table, seat: int, staked: int, card: str, bank: str) -> None:
    won = standing(card, table.readings) > standing(bank, table.readings)
    winner, loser = (seat, dealer(table)) if won else (dealer(table), seat)
    better, worse = (card, bank) if won else (bank, card)
    # Rank alone would have tied them, or have gone the other way.
    by_suit = height(better) <= height(worse)
    why = f"{spoken(better)} beats {spoken(worse)}{' by its suit' if by_suit else ''}"
    text = f"{table.names[loser]} paid {table.names[winner]} {counted(staked, 'counter')}: {why}."
    rule = "order" if by_suit else "win" if won else "lose"
    table.tell(rule, text, gains={winner: staked, loser: -staked})


GAME = Ruleset(
    id="bankafalet",
    name="Bankafalet",
    play=play,
    players=range(2, 9),
    usual_players=4,
    unit="counter",
    for_counters=True,
    pack=lambda players, readings: PACK,
    options=(DEALS, Option("spares", "Spare heaps", 1, least=0, most=3)),
    cruxes=(Crux("order", ("rank-first", "suit-first")),),
    rules=(*DEALING_RULES, "stake", "spare", "show", "win", "lose", "order", "end"),
)
