"""Lanterloo, from Holme: five cards each, and whoever plays must take a trick or be loo'd."""

from collections.abc import Sequence
from typing import TypedDict

from playable.cards import put
from playable.cards.common.dealing import (
    DEALING_RULES,
    DEALS,
    cut_for_deal,
    deal,
    dealer,
    deals,
    from_eldest,
)
from playable.cards.common.pack import pack_of
from playable.cards.common.tricks import (
    TRICK_RULES,
    TRUMP_RULES,
    begin_tricks,
    play_trick,
    turn_trump,
)
from playable.core import Ask, Crux, Facts, Readings, Ruleset, Steps, Table
from playable.core.counters import award, richest_wins, share_out, stake
from playable.core.notation import SUIT_NAMES
from playable.core.words import counted

PACKS = {"full": pack_of(), "short": pack_of("AKQJT982")}
PUT_ORDER = put.ORDER["trey-high"]
HAND = 5
# A counter for each card.
STAKE = HAND
DEAREST_LOO = 500
POOL = "Pool"


class Passing(TypedDict):
    staying: list[int]
    dropped: list[int]
    # Whether the eldest's word, yet to be said, may oblige everyone to play.
    binding: bool


class PoolPrices(TypedDict):
    """What a trick wins, and what it costs to take none."""

    share: int
    loo: int


PASSING = Facts[Passing]("passing")
PRICES = Facts[PoolPrices]("prices")


def is_flush(hand: Sequence[str]) -> bool:
    return len({card[1] for card in hand}) == 1


def loo_price(pool: int, readings: Readings) -> int:
    return min(pool, DEAREST_LOO) if readings["loo-price"] == "pool" else STAKE


def prices(pool: int, readings: Readings) -> PoolPrices:
    return {"share": pool // HAND, "loo": loo_price(pool, readings)}


def play(table: Table) -> Steps[list[int]]:
    for _ in deals(table, cut_for_deal(table, best_of=PUT_ORDER), table.options["deals"]):
        deal(table, each=HAND)
        turn_trump(table)
        table.pile("stock").shape = "away"
        text = f"{table.names[dealer(table)]} put {STAKE} counters into the pool, as the dealer."
        stake(table, POOL, {dealer(table): STAKE}, "stake", text)
        yield from play_for_pool(table, (yield from choose_who_plays(table)))
    share_out(table, from_eldest(table), "last-pool")
    return richest_wins(table)


def choose_who_plays(table: Table) -> Steps[list[int]]:
    """Returns those who are in, eldest first."""
    passing, seats = table.readings["passing"], from_eldest(table)
    said = PASSING.set(table, {"staying": [], "dropped": [], "binding": passing == "eldest-binds"})
    if passing == "none":
        return seats
    if passing == "eldest-binds":
        name, labels = (
            table.names[seats[0]],
            {"play": "Play: so must everyone", "pass": "Pass: choose last"},
        )
        prompt = f"You speak first. {at_stake(table)}"
        if (yield Ask(seats[0], "passing", prompt, ["play", "pass"], labels)) == "play":
            table.tell("passing", f"{name} chose to play, so everyone had to play.")
            return seats
        said["binding"] = False
        table.notes[seats[0]]["said"] = "chooses last"
        table.tell("passing", f"{name} passed, to choose after the others.")
    for seat in seats[1:] + seats[:1] if passing == "eldest-binds" else seats:
        yield from play_or_drop(table, seat)
    return [seat for seat in seats if seat in said["staying"]]


def at_stake(table: Table) -> str:
    terms = prices(table.pots[POOL], table.readings)
    return f"Each trick wins {terms['share']}, but if you play and win none you pay {terms['loo']}"


def play_or_drop(table: Table, seat: int) -> Steps[None]:
    prompt = at_stake(table)
    plays = (yield Ask(seat, "passing", prompt, ["play", "drop"], {"drop": "Drop out"})) == "play"
    PASSING.on(table)["staying" if plays else "dropped"].append(seat)
    table.notes[seat]["said"] = "playing" if plays else "dropped out"
    if not plays:
        table.pile("hand", seat).shape = "away"
    table.tell("passing", f"{table.names[seat]} {'chose to play' if plays else 'dropped out'}.")


def play_for_pool(table: Table, playing: list[int]) -> Steps[None]:
    pool = table.pots[POOL]
    if not playing:
        text = "Nobody would play, so the pool stayed for the next deal."
        table.tell("unopposed", text, unscored=True)
        return
    if len(playing) == 1:
        text = f"{table.named(playing)} took the pool of {pool} counters, as the only player in."
        award(table, POOL, {playing[0]: pool}, "unopposed", text)
        return
    for seat in playing:
        table.notes[seat].pop("said", None)
    if flushes := [seat for seat in playing if is_flush(table.hand(seat))]:
        sweep_the_board(table, flushes)
        safe = flushes[:1]
    else:
        safe = yield from play_five_tricks(table, playing)
    if lood := [seat for seat in playing if seat not in safe]:
        loo(table, lood, loo_price(pool, table.readings))


def sweep_the_board(table: Table, flushes: list[int]) -> None:
    for seat in flushes:
        hand = table.hand(seat)
        table.exposed.update(hand)
        table.announce(seat)
        table.tell("flush", f"{table.names[seat]} showed a flush: five {SUIT_NAMES[hand[0][1]]}.")
    winner, pool = flushes[0], table.pots[POOL]
    rule, why = "flush", "a flush"
    if flushes[1:]:
        rule, why = "two-flushes", "the first flush from the dealer's left"
    text = f"{table.names[winner]} took the whole pool of {pool} counters with {why}."
    award(table, POOL, {winner: pool}, rule, text)


def play_five_tricks(table: Table, playing: list[int]) -> Steps[list[int]]:
    """Returns the winner of each."""
    begin_tricks(table, playing)
    share = PRICES.set(table, prices(table.pots[POOL], table.readings))["share"]
    leader, winners, paid = playing[0], [], counted(share, "counter")
    for _ in range(HAND):
        leader = yield from play_trick(table, leader)
        winners.append(leader)
        text = f"{table.names[leader]} took {paid} for a trick: a fifth of the pool."
        award(table, POOL, {leader: share}, "trick-share", text)
    return winners


def loo(table: Table, seats: list[int], price: int) -> None:
    for seat in seats:
        table.notes[seat]["tricks"] = "loo'd: no trick"
    was, each = ("were", " each") if seats[1:] else ("was", "")
    forfeit = f"a forfeit of {price}{each} into the next pool"
    text = f"{table.named(seats)} won no trick and {was} loo'd, paying {forfeit}."
    stake(table, POOL, dict.fromkeys(seats, price), "loo", text)


GAME = Ruleset(
    id="lanterloo",
    name="Lanterloo",
    play=play,
    players=tuple(range(3, 11)),
    usual_players=5,
    unit="counter",
    for_counters=True,
    pack=lambda players, readings: PACKS[readings["pack"]],
    options=(DEALS,),
    cruxes=(
        Crux("loo-price", ("five", "pool")),
        Crux("passing", ("eldest-binds", "free", "none")),
        Crux("pack", ("full", "short"), only={"short": (3, 4, 5, 6)}),
    ),
    rules=(
        *(*DEALING_RULES, *TRUMP_RULES, "stake", "passing", "unopposed", *TRICK_RULES),
        *("trick-share", "loo", "flush", "two-flushes", "last-pool", "end"),
    ),
)
