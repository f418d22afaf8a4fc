"""French Ruff, from Cotton: five cards each, the King high, and a strict duty to trump."""

from functools import partial

from playable.cards.common.dealing import deal, dealer, eldest, lay_out, show, turn_up
from playable.cards.common.following import HEAD_RULES
from playable.cards.common.pack import pack_of
from playable.cards.common.target import TARGET_RULES, play_to, score
from playable.cards.common.trick_law import Duty, TrickLaw, trick_law
from playable.cards.common.tricks import (
    TRICK_RULES,
    TRUMP_RULES,
    begin_tricks,
    play_tricks,
    turn_trump,
)
from playable.cards.common.trump_order import sort_by_law
from playable.core import Crux, Readings, Ruleset, Steps, Table
from playable.core.notation import spoken
from playable.core.words import counted, listed

RANKS = "KQJAT98765432"
PACKS = {"full": pack_of(RANKS), "short": pack_of("KQJAT987")}
DUTIES: dict[str, Duty] = {"trumps": "overtrump", "always": "head"}
HAND = 5
MAJORITY = 3
VOLE = {"five": 5, "two": 2}
TARGET = 5


def law_for(trump: str, heading: str = "trumps") -> TrickLaw:
    return trick_law(trump, ranks=RANKS, duty=DUTIES[heading])


def points(tricks: int, readings: Readings) -> int:
    return VOLE[readings["vole"]] if tricks == HAND else int(tricks >= MAJORITY)


def play(table: Table) -> Steps[list[int]]:
    table.take_sides()
    first, second = map(table.named, table.sides)
    table.tell("sides", f"{first} played against {second}.")
    return (yield from play_to(table, TARGET, play_deal, best_of=RANKS))


def play_deal(table: Table) -> Steps[None]:
    yield from deal_and_rob(table, table.readings["heading"])
    begin_tricks(table)
    won = yield from play_tricks(table, eldest(table))
    tricks, side = max((sum(won[seat] for seat in side), side) for side in table.sides)
    rule, took = ("vole", "all five") if tricks == HAND else ("most-tricks", f"{tricks} of the 5")
    scored = points(tricks, table.readings)
    text = f"{table.named(side)} won {took} tricks, and scored {counted(scored, 'point')}."
    score(table, side[0], scored, rule, text)


def deal_and_rob(table: Table, heading: str = "trumps") -> Steps[None]:
    """All that comes before the first lead, here and at Beast."""
    table.banner["rank"] = "Aces rank below Jacks"
    deal(table, each=HAND)
    turned = turn_trump(table, partial(law_for, heading=heading))
    sort_by_law(table)
    if (seat := robber(table, turned)) is not None:
        yield from rob(table, seat, turned)
    table.pile("stock").shape = "away"


def robber(table: Table, turned: str) -> int | None:
    reading, ace = table.readings["rob"], "A" + turned[1]
    if turned == ace and reading != "none":
        return dealer(table)
    holders = (seat for seat in table.seats if ace in table.hand(seat))
    return next(holders, None) if reading == "holder" else None


def rob(table: Table, seat: int, turned: str) -> Steps[None]:
    """Take the turned card and any trumps directly under it, and then discard as many."""
    name, ace = table.names[seat], "A" + turned[1]
    taken = [table.pile("turned").cards.pop()]
    while table.pile("stock").cards and turn_up(table, "Not a trump")[1] == turned[1]:
        taken.append(table.pile("turned").cards.pop())
    table.hand(seat).extend(taken)
    show(table, seat, [ace, *taken])
    right = "had turned up the Ace" if turned == ace else f"held {spoken(ace)}"
    text = f"{name} {right}, and so robbed the pack of {listed(map(spoken, taken))}."
    for card in table.pile("turned").cards:
        text += f" The next card, {spoken(card)}, was not a trump."
    table.announce(seat)
    table.tell("rob", text)
    table.exposed.clear()
    table.pile("turned").shape = "away"
    yield from lay_out(table, seat, "rob", len(taken), len(taken))
    table.tell("rob", f"{name} discarded {counted(len(taken), 'card')}, to hold five again.")


GAME = Ruleset(
    id="french-ruff",
    name="French Ruff",
    play=play,
    players=(2, 4, 6),
    usual_players=4,
    unit="point",
    pack=lambda players, readings: PACKS[readings["pack"]],
    cruxes=(
        Crux("rob", ("holder", "turned-only", "none")),
        Crux("vole", tuple(VOLE)),
        Crux("heading", tuple(DUTIES)),
        Crux("pack", tuple(PACKS)),
    ),
    rules=(
        *("sides", *TARGET_RULES, *TRUMP_RULES, "rob"),
        *(*TRICK_RULES, *HEAD_RULES, "most-tricks", "vole"),
    ),
)
