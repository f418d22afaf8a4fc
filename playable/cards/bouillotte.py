"""Bouillotte, from the Journal: three cards each, one turned up, and a bet on the best hand."""

from collections.abc import Sequence
from typing import NamedTuple

from playable.cards.common.betting import BETTING_RULES, POT, betting_round
from playable.cards.common.dealing import DEALING_RULES, DEALS, deal, deals, from_eldest, turn_up
from playable.cards.common.pack import HEIGHT, SUITS, height, of_rank, of_suit, pack_of, pips
from playable.core import Crux, Readings, Ruleset, Steps, Table
from playable.core.counters import award, collect, richest_wins, stake
from playable.core.notation import SUIT_NAMES, SUIT_SIGNS, plural, signs, spoken
from playable.core.words import listed

Hands = Sequence[Sequence[str]]

# The three kinds of brélan, weakest first, under each reading.
BRELAN_ORDER = {"list": ("pair", "three", "four"), "turn-up": ("three", "pair", "four")}


class Brelan(NamedTuple):
    # "four": three in hand and the retourné. "three": three in hand. "pair": two and the retourné.
    kind: str
    rank: str

    @property
    def side_payment(self) -> int:
        return 2 if self.kind == "four" else 1

    def __str__(self) -> str:
        number = "four" if self.kind == "four" else "three"
        where = "all in the hand" if self.kind == "three" else "counting the turned card"
        return f"{number} {plural(self.rank)} ({where})"


def pack(players: int, readings: Readings) -> list[str]:
    if players == 3:
        return pack_of("AK98")
    return pack_of("AKQJ98" if players == 5 and readings["five-pack"] == "five" else "AKQ98")


def brelan(hand: Sequence[str], retourne: str) -> Brelan | None:
    rank = hand[0][0]
    if len(of_rank(hand, rank)) == 3:
        return Brelan("four" if rank == retourne[0] else "three", rank)
    return Brelan("pair", retourne[0]) if len(of_rank(hand, retourne[0])) == 2 else None


def suit_totals(hands: Hands, retourne: str) -> dict[str, int]:
    shown = [retourne, *(card for hand in hands for card in hand)]
    return {suit: pips(of_suit(shown, suit)) for suit in SUITS}


def best_card(hands: Hands, retourne: str, live: Sequence[int]) -> tuple[int, str]:
    """The highest live card of the best suit, and who holds it. `live` runs from the eldest."""
    totals = suit_totals(hands, retourne)
    holder = {card: seat for seat in live for card in hands[seat]}
    tops = [max(held, key=height) for suit in SUITS if (held := of_suit(holder, suit))]
    card = max(tops, key=lambda top: (totals[top[1]], -live.index(holder[top])))
    return holder[card], card


def best_hand(hands: Hands, retourne: str, live: Sequence[int], readings: Readings) -> int:
    order = BRELAN_ORDER[readings["brelan-order"]]
    brelans = {seat: held for seat in live if (held := brelan(hands[seat], retourne))}
    if brelans:
        return max(brelans, key=lambda s: (order.index(brelans[s].kind), HEIGHT[brelans[s].rank]))
    if readings["point-winner"] == "own-pips":
        return max(live, key=lambda seat: pips(hands[seat]))
    return best_card(hands, retourne, live)[0]


def play(table: Table) -> Steps[list[int]]:
    for _ in deals(table, draw_for_seats(table), table.options["deals"]):
        yield from play_deal(table)
    return richest_wins(table)


def draw_for_seats(table: Table) -> int:
    if table.arranged:
        return table.players - 1
    dealer = table.chance.lot().below(table.players)
    text = f"In the draw for seats, {table.names[dealer]} drew the King and became the dealer."
    table.tell("first-dealer", text)
    return dealer


def play_deal(table: Table) -> Steps[None]:
    live = from_eldest(table)
    stake(table, POT, dict.fromkeys(live, 1), "ante", "Each player put 1 counter into the pot.")
    if table.readings["blind-raise"] == "blind":
        table.banner["blind"] = "Betting before the cards are dealt"
        yield from betting_round(
            table,
            live,
            rule="blind-raise",
            passing=True,
            holding=lambda _: "No cards have been dealt yet",
        )
        del table.banner["blind"]
        if len(live) == 1:
            take_pot(table, live[0], "last-in", "as the only player left in")
            return
    deal(table, each=3)
    retourne = turn_up(table, "Turned card")
    table.tell("retourne", f"The turned card, shared by everyone, was {spoken(retourne)}.")

    def holding(seat: int) -> str:
        return f"You have {brelan(table.hand(seat), retourne) or 'no three of a kind'}"

    yield from betting_round(table, live, rule="betting", passing=False, holding=holding)
    if len(live) == 1:
        pay_brelans(table, retourne, live)
        take_pot(table, live[0], "last-in", "as the only player left in")
    else:
        show_down(table, retourne, live)


def show_down(table: Table, retourne: str, live: list[int]) -> None:
    hands = [table.hand(seat) for seat in table.seats]
    for seat in live:
        table.exposed.update(hands[seat])
        table.announce(seat)
        table.tell("showdown", f"{table.names[seat]} showed {signs(hands[seat])}.")
    pay_brelans(table, retourne, live)
    winner = best_hand(hands, retourne, live, table.readings)
    if held := brelan(hands[winner], retourne):
        take_pot(table, winner, "brelan", f"with {held}")
    elif table.readings["point-winner"] == "own-pips":
        take_pot(
            table, winner, "point", f"with the highest total in the hand, {pips(hands[winner])}"
        )
    else:
        table.exposed.update(*hands)
        totals = sorted(suit_totals(hands, retourne).items(), key=lambda total: -total[1])
        counts = listed(f"{SUIT_NAMES[suit]} {total}" for suit, total in totals)
        added = f"Nobody still in had three of a kind, so the suits were added up: {counts}."
        table.tell("suit-count", added)
        card = best_card(hands, retourne, live)[1]
        best = dict(totals)[card[1]]
        how = f"with {spoken(card)}, the highest card of the best suit"
        if any(total > best for _, total in totals):
            how += " that anyone still in held"
        elif sum(total == best for _, total in totals) > 1:
            how += ". The suits were tied, and a tie went to the first from the dealer's left"
        table.banner["suits"] = ", ".join(f"{SUIT_SIGNS[suit]} {total}" for suit, total in totals)
        take_pot(table, winner, "point", how)


def pay_brelans(table: Table, retourne: str, live: list[int]) -> None:
    for seat in live:
        if held := brelan(table.hand(seat), retourne):
            table.exposed.update(table.hand(seat))
            paid = f"collected {held.side_payment} from each of the others"
            text = f"{table.names[seat]} {paid} for a brélan: {held}."
            collect(table, seat, held.side_payment, "side-payment", text)


def take_pot(table: Table, seat: int, rule: str, how: str) -> None:
    pot = table.pots[POT]
    text = f"{table.names[seat]} took the pot of {pot} counters {how}."
    award(table, POT, {seat: pot}, rule, text)


GAME = Ruleset(
    id="bouillotte",
    name="Bouillotte",
    play=play,
    players=(3, 4, 5),
    usual_players=4,
    unit="counter",
    for_counters=True,
    pack=pack,
    options=(DEALS,),
    cruxes=(
        Crux("five-pack", ("five", "literal")),
        Crux("brelan-order", ("list", "turn-up")),
        Crux("blind-raise", ("blind", "none")),
        Crux("point-winner", ("best-suit", "own-pips")),
    ),
    rules=(
        *(*DEALING_RULES, "ante", "blind-raise", "retourne", "betting", *BETTING_RULES),
        *("last-in", "showdown", "brelan", "side-payment", "suit-count", "point", "end"),
    ),
)
