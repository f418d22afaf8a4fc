"""Gama'giwe'binigowin, an Ojibwe game, as the Journal gives it: toss four sticks for counters."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple, TypedDict

from playable.core import Ask, Crux, Facts, Option, Part, Readings, Ruleset, Steps, Table
from playable.core.counters import award
from playable.core.words import counted, listed, sentence
from playable.dice.common.throwing import THROW

# All four sticks share one face (S). On the other, two are marked (M) and two are plain (P).
STICKS = ("SM", "SM", "SP", "SP")
# The Journal does not say what the markings look like; stripes and dots are the edition's.
FACE_NAMES = {"S": "striped", "M": "dotted", "P": "plain"}
# The counters might go round for ever; this limit is the edition's.
MOST_TOSSES = 1000
PILE = "Pile"


class Sticks(TypedDict):
    faces: list[str]
    tosses: int


DRAWN_STICKS = Part[Sticks]("sticks")
# What each seat has won or lost by bets, which are apart from the game.
PURSES = Facts[list[int]]("purses")


def fall_of(faces: Sequence[str]) -> str:
    return "".join(sorted(faces, key="SMP".index))


# Each fall, and how many of the sixteen tosses give it.
FALLS = Counter(fall_of(faces) for faces in product(*STICKS))


class Bet(NamedTuple):
    on: str
    falls: frozenset[str]

    @property
    def odds(self) -> Fraction:
        """Fair odds against: lay the denominator to win the numerator."""
        ways = sum(FALLS[fall] for fall in self.falls)
        return Fraction(FALLS.total() - ways, ways)

    @property
    def terms(self) -> str:
        return f"{self.odds.denominator} to win {self.odds.numerator}"


def worth(fall: str, readings: Readings) -> int:
    if fall == "SSSS" or (fall == "MMPP" and readings["all-same"] == "either-side"):
        return 2
    if fall in ("SSMM", "SSPP", "MMPP") or (fall == "SSMP" and readings["two-pairs"] == "two-up"):
        return 1
    return 0


def described(fall: str) -> str:
    return listed(f"{number} {FACE_NAMES[face]}" for face, number in Counter(fall).items())


def bets_on_offer(readings: Readings) -> dict[str, Bet]:
    scoring = frozenset(fall for fall in FALLS if worth(fall, readings))
    return {
        "bet scores": Bet("a score", scoring),
        "bet fails": Bet("no score", frozenset(FALLS) - scoring),
        **{f"bet {fall}": Bet(described(fall), frozenset([fall])) for fall in FALLS},
    }


def take_from(name: str) -> str:
    return f"take from {name}"


def play(table: Table) -> Steps[list[int]]:
    counters = table.pots[PILE] = table.options["counters"]
    PURSES.set(table, [0] * table.players)
    table.banner["aim"] = f"Collect all {counters} counter sticks to win"
    DRAWN_STICKS.draw(table, {"faces": [], "tosses": 0})
    thrower = 0 if table.arranged else table.chance.lot().below(table.players)
    table.notes[thrower]["turn"] = "tossing"
    table.tell("first-turn", f"{table.names[thrower]} was chosen by lot to toss first.")
    for number in range(1, MOST_TOSSES + 1):
        points = yield from toss(table, thrower, number)
        yield from take_counters(table, thrower, points)
        if table.scores[thrower] == counters:
            table.tell(
                "end", f"{table.names[thrower]} won the game by holding every counter stick."
            )
            return [thrower]
        if not points:
            thrower = table.left_of(thrower)
            table.clear_notes("turn")
            table.notes[thrower]["turn"] = "tossing"
    table.tell("toss-limit", f"Nobody had won after {MOST_TOSSES:,} tosses, so the game was drawn.")
    return []


def toss(table: Table, thrower: int, number: int) -> Steps[int]:
    bets = (yield from lay_bets(table, thrower)) if table.options["bets"] else {}
    yield Ask(thrower, "toss", "Toss the four sticks", [THROW], {THROW: "Toss"})
    sides = table.chance.throw(len(STICKS), faces=2)
    faces = [stick[side - 1] for stick, side in zip(STICKS, sides, strict=True)]
    DRAWN_STICKS.draw(table, {"faces": [FACE_NAMES[face] for face in faces], "tosses": number})
    fall = fall_of(faces)
    points = worth(fall, table.readings)
    rule, result = [
        ("no-score", "no score, so the sticks passed on"),
        ("two-pairs", "two pairs, worth 1 counter stick and another toss"),
        ("all-same", "all on one side, worth 2 counter sticks and another toss"),
    ][points]
    table.tell(rule, f"{table.names[thrower]} tossed {described(fall)}: {result}.")
    settle_bets(table, thrower, bets, fall)
    return points


def take_counters(table: Table, thrower: int, points: int) -> Steps[None]:
    name = table.names[thrower]
    if from_pile := min(points, table.pots.get(PILE, 0)):
        text = f"{name} took {counted(from_pile, 'counter stick')} from the pile."
        table.announce(thrower, points)
        award(table, PILE, {thrower: from_pile}, "take", text)
    for _ in range(points - from_pile):
        holders = {
            take_from(table.names[seat]): seat
            for seat in table.round_from(thrower)[1:]
            if table.scores[seat]
        }
        if not holders:
            return
        move = next(iter(holders))
        if len(holders) > 1:
            move = yield Ask(
                thrower,
                "take-from-players",
                "The pile is empty. Take a counter stick from whom?",
                list(holders),
            )
        loser = table.names[holders[move]]
        text = f"{name} took 1 counter stick from {loser}, as the pile was empty."
        table.tell("take-from-players", text, gains={thrower: 1, holders[move]: -1})


def lay_bets(table: Table, thrower: int) -> Steps[dict[int, Bet]]:
    offers = bets_on_offer(table.readings)
    labels = {move: f"{sentence(bet.on)}: {bet.terms}" for move, bet in offers.items()}
    bets = {}
    for seat in table.round_from(thrower):
        rule = "bets" if seat == thrower else "side-bets"
        whose = "your own" if seat == thrower else f"{table.names[thrower]}'s"
        move = yield Ask(seat, rule, f"Bet on {whose} toss?", ["no bet", *offers], labels)
        if move in offers:
            bet = bets[seat] = offers[move]
            gain, laid = bet.odds.as_integer_ratio()
            table.tell(rule, f"{table.names[seat]} bet {laid} on {bet.on}, to win {gain}.")
    return bets


def settle_bets(table: Table, thrower: int, bets: dict[int, Bet], fall: str) -> None:
    purses = PURSES.on(table)
    for seat, bet in bets.items():
        taker = table.left_of(thrower) if seat == thrower else thrower
        winner, loser = (seat, taker) if fall in bet.falls else (taker, seat)
        amount = bet.odds.numerator if winner == seat else bet.odds.denominator
        purses[winner] += amount
        purses[loser] -= amount
        for party in (winner, loser):
            table.notes[party]["purse"] = f"{purses[party]:+} in bets"
        text = f"{table.names[winner]} won {amount} from {table.names[loser]}"
        table.announce(winner, amount)
        table.tell("fair-odds", f"{text} on paper, in the bet on {bet.on}.")


GAME = Ruleset(
    id="snake-game",
    name="Gama'giwe'binigowin",
    play=play,
    players=range(2, 7),
    usual_players=2,
    unit="counter stick",
    for_counters=True,
    die_faces=2,
    options=(
        Option("counters", "Counter sticks", default=6, least=6, most=20),
        Option("bets", "Bets before each toss", default=False),
    ),
    cruxes=(
        Crux("all-same", ("shared-face", "either-side")),
        Crux("two-pairs", ("matching", "two-up")),
    ),
    rules=(
        *("first-turn", "toss", "all-same", "two-pairs", "no-score", "take", "take-from-players"),
        *("bets", "side-bets", "fair-odds", "toss-limit", "end"),
    ),
)
