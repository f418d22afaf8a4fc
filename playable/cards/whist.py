"""Whist, from the Journal: thirteen tricks in partnership, and a point for each over six."""

from playable.cards.dealing import cut_cards, cut_for_deal, deal, dealer, deals, eldest
from playable.cards.pack import HONOURS, height, pack_of
from playable.cards.tricks import (
    TRICK_RULES,
    begin_tricks,
    gather_trick,
    name_trumps,
    play_card,
    play_tricks,
)
from playable.core import Crux, Ruleset, Steps, Table
from playable.core.notation import signs, spoken
from playable.core.words import counted

BOOK = 6
TARGET = {"none": 5, "long": 10}
HONOUR_POINTS = {3: 2, 4: 4}


def honour_points(held: int, score: int, target: int, cap: str) -> int:
    """What a side scores for its honours, which can never make the winning point."""
    points = HONOUR_POINTS.get(held, 0)
    if score + points < target:
        return points
    return target - 1 - score if cap == "stop-short" else 0


def play(table: Table) -> Steps[list[int]]:
    target = TARGET[table.readings["honours"]]
    cut_for_partners(table)
    for _ in deals(table, cut_for_deal(table)):
        table.banner["target"] = f"Game is {target}"
        yield from play_deal(table, target)
        if max(table.scores) >= target:
            break
    winners = max(table.sides, key=lambda side: table.scores[side[0]])
    table.tell("end", f"{table.named(winners)} won, {max(table.scores)} to {min(table.scores)}.")
    return winners


def cut_for_partners(table: Table) -> None:
    """Seats are taken after the cut, so partners always sit opposite."""
    table.sides = [[0, 2], [1, 3]]
    if table.arranged:
        return
    cut = sorted(cut_cards(table), key=height, reverse=True)
    high, low = (table.named(side) for side in table.chance.lot().shuffled(table.sides))
    table.tell("partners", f"{high} cut high ({signs(cut[:2])}), {low} low ({signs(cut[2:])}).")


def play_deal(table: Table, target: int) -> Steps[None]:
    deal(table, each=13)
    turned = turn_last_card(table)
    honours = [
        sum(rank + turned[1] in table.hand(seat) for seat in side for rank in HONOURS)
        for side in table.sides
    ]
    begin_tricks(table)
    for seat in table.round_from(eldest(table)):
        if seat == dealer(table):
            table.exposed.remove(turned)
            table.tell("trump", f"{table.names[seat]} took the trump card into hand.")
        yield from play_card(table, seat)
    tricks = yield from play_tricks(table, gather_trick(table))
    score_tricks(table, tricks)
    if table.readings["honours"] == "long" and max(table.scores) < target:
        score_honours(table, honours, target)


def turn_last_card(table: Table) -> str:
    turned = table.hand(dealer(table))[-1]
    table.exposed.add(turned)
    table.facts["shown"] = {turned: dealer(table)}
    name_trumps(table, turned[1])
    table.tell("trump", f"{table.names[dealer(table)]} turned up {spoken(turned)} for trumps.")
    return turned


def score_tricks(table: Table, tricks: list[int]) -> None:
    for side in table.sides:
        won = sum(tricks[seat] for seat in side)
        if won > BOOK:
            text = f"{table.named(side)} took {won} tricks: {counted(won - BOOK, 'point')}."
            table.tell("odd-tricks", text, gains=dict.fromkeys(side, won - BOOK))


def score_honours(table: Table, honours: list[int], target: int) -> None:
    for side, held in zip(table.sides, honours, strict=True):
        if held in HONOUR_POINTS:
            score = table.scores[side[0]]
            points = honour_points(held, score, target, table.readings["honours-cap"])
            rule, text = "honours", f"{table.named(side)} held {held} honours"
            if points < HONOUR_POINTS[held]:
                rule, text = "honours-cap", f"{text}, which cannot win the game"
            gains = dict.fromkeys(side, points)
            table.tell(rule, f"{text}: {counted(points, 'point')}.", gains=gains)


GAME = Ruleset(
    id="whist",
    name="Whist",
    play=play,
    players=(4,),
    usual_players=4,
    unit="point",
    pack=lambda players, readings: pack_of(),
    cruxes=(Crux("honours", ("none", "long")), Crux("honours-cap", ("stop-short", "void"))),
    rules=(
        *("partners", "first-dealer", "deal", "trump", *TRICK_RULES),
        *("odd-tricks", "honours", "honours-cap", "end"),
    ),
)
