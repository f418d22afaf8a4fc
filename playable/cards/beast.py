"""Beast, from Cotton: the tricks of French Ruff, with no partners, for three heaps of counters."""

from collections.abc import Sequence

from playable.cards import french_ruff
from playable.cards.common.dealing import (
    DEALING_RULES,
    DEALS,
    cut_for_deal,
    deals,
    eldest,
    from_eldest,
)
from playable.cards.common.following import OVERTRUMP_RULES
from playable.cards.common.pack import of_rank
from playable.cards.common.stakes import Hands, lay_stake
from playable.cards.common.trick_law import law_on
from playable.cards.common.tricks import TRICK_RULES, TRUMP_RULES, begin_tricks, play_trick
from playable.cards.french_ruff import HAND, RANKS
from playable.core import Crux, Facts, Readings, Ruleset, Steps, Table
from playable.core.counters import award, richest_wins, share_out
from playable.core.notation import plural, spoken
from playable.core.words import counted

KING, PLAY, TRIOLET = HEAPS = ("King", "Play", "Triolet")
# Who won each trick of the deal so far.
WINNERS = Facts[list[int]]("trick-winners")


def most_tricks(winners: Sequence[int]) -> list[int]:
    """Those who won most, in the order in which they reached that number."""
    most = max(map(winners.count, winners))
    return [seat for at, seat in enumerate(winners) if winners[: at + 1].count(seat) == most]


def play_taker(winners: Sequence[int], readings: Readings) -> int | None:
    first, *level = most_tricks(winners)
    return None if level and readings["play-tie"] == "stays" else first


def triolet_in(hand: Sequence[str]) -> str | None:
    """The rank of which a hand has three or four."""
    return next((rank for rank in RANKS if len(of_rank(hand, rank)) >= 3), None)


def play(table: Table) -> Steps[list[int]]:
    for _ in deals(table, cut_for_deal(table, best_of=RANKS), table.options["deals"]):
        yield from play_deal(table)
    share_out(table, from_eldest(table), "left-over")
    return richest_wins(table)


def play_deal(table: Table) -> Steps[None]:
    for heap in HEAPS:
        lay_stake(table, heap, "stakes")
    yield from french_ruff.deal_and_rob(table)
    hands = {seat: list(table.hand(seat)) for seat in from_eldest(table)}
    begin_tricks(table)
    leader, winners = eldest(table), WINNERS.set(table, [])
    for _ in range(HAND):
        leader = yield from play_trick(table, leader)
        winners.append(leader)
    pay_play(table, winners)
    pay_king(table, hands)
    pay_triolet(table, hands)


def pay_play(table: Table, winners: list[int]) -> None:
    level, seat = most_tricks(winners), play_taker(winners, table.readings)
    tricks = counted(winners.count(level[0]), "trick")
    tie = f"{table.named(level)} tied with {tricks} each"
    if seat is None:
        leave(table, PLAY, "play-tie", tie)
    elif level[1:]:
        take(table, PLAY, seat, "play-tie", f"{tie}. {table.names[seat]} got there first")
    else:
        take(table, PLAY, seat, "play", f"{table.names[seat]} won {tricks}, the most")


def pay_king(table: Table, hands: Hands) -> None:
    kings = [(seat, card) for seat, hand in hands.items() for card in of_rank(hand, "K")]
    best = [(seat, card) for seat, card in kings if card[1] == law_on(table).trump]
    any_will_do = table.readings["king"] == "any"
    if claims := best or (kings if any_will_do else []):
        seat, card = claims[0]
        which = (
            "the King of trumps" if best else f"{spoken(card)}, the first from the dealer's left"
        )
        take(table, KING, seat, "king", f"{table.names[seat]} had held {which}")
    else:
        wanted = "a King" if any_will_do else "the King of trumps"
        leave(table, KING, "unclaimed", f"Nobody had held {wanted}")


def pay_triolet(table: Table, hands: Hands) -> None:
    ranks = {seat: rank for seat, hand in hands.items() if (rank := triolet_in(hand))}
    if not ranks:
        leave(table, TRIOLET, "unclaimed", "Nobody had held three of a kind")
        return
    held = " ".join(f"{table.names[s]} had held three {plural(r)}." for s, r in ranks.items())
    if len(ranks) == 1:
        take(table, TRIOLET, next(iter(ranks)), "triolet", held.removesuffix("."))
        return
    if table.readings["triolet-tie"] == "highest":
        seat, why = min(ranks, key=lambda seat: RANKS.index(ranks[seat])), "had the highest"
    else:
        seat, why = next(iter(ranks)), "came first from the dealer's left"
    take(table, TRIOLET, seat, "triolet-tie", f"{held} {table.names[seat]} {why}")


def take(table: Table, heap: str, seat: int, rule: str, why: str) -> None:
    text = f"{why}, and took the {heap} heap of {table.pots[heap]}."
    award(table, heap, {seat: table.pots[heap]}, rule, text)


def leave(table: Table, heap: str, rule: str, why: str) -> None:
    text = f"{why}, so the {heap} heap of {table.pots[heap]} stayed on the table."
    table.tell(rule, text, unscored=True)


GAME = Ruleset(
    id="beast",
    name="Beast",
    play=play,
    players=range(3, 8),
    usual_players=4,
    unit="counter",
    for_counters=True,
    pack=lambda players, readings: french_ruff.PACKS["full"],
    options=(DEALS,),
    cruxes=(
        Crux("king", ("trump", "any")),
        Crux("play-tie", ("stays", "first")),
        Crux("triolet-tie", ("highest", "eldest")),
        Crux("rob", ("none", "holder")),
    ),
    rules=(
        *(*DEALING_RULES, "stakes", *TRUMP_RULES, "rob", *TRICK_RULES, *OVERTRUMP_RULES),
        *("play", "play-tie", "king", "triolet", "triolet-tie", "unclaimed", "left-over", "end"),
    ),
)
