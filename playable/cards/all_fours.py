"""All Fours, from Cotton: six cards each, and a point apiece for High, Low, Jack and Game."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypedDict

from playable.cards.common.dealing import deal, dealer, eldest, shuffle, turn_up
from playable.cards.common.pack import height, of_suit, pack_of
from playable.cards.common.target import TARGET_RULES, play_to, score
from playable.cards.common.trick_law import TrickLaw, trick_law
from playable.cards.common.tricks import (
    TRICK_RULES,
    TRUMP_RULES,
    begin_tricks,
    play_trick,
    turn_trump,
)
from playable.cards.put import ORDER
from playable.core import Ask, Crux, Facts, Option, Readings, Ruleset, Steps, Table
from playable.core.notation import SUIT_NAMES, spoken
from playable.core.words import counted

PACK = pack_of()
RUNNING_UP = 31
# Cards are dealt in threes: two rounds at first, and one more each time that they are run.
PACKET = 3
# What the dealer gives a beggar, to keep the trumps.
GIFT = 1
GIVEN = counted(GIFT, "point")
# What a card won in a trick counts towards Game.
COUNTS = {"A": 4, "K": 3, "Q": 2, "J": 1, "T": 10}


class Gathered(TypedDict):
    """By seat, the cards of the tricks that are over."""

    played: list[list[str]]
    won: list[list[str]]


class Point(NamedTuple):
    # None if it goes to nobody.
    seat: int | None
    worth: int
    rule: str
    card: str = ""


GATHERED = Facts[Gathered]("gathered")


def law_for(trump: str) -> TrickLaw:
    return trick_law(trump, duty="follow-or-trump")


def count(cards: Iterable[str]) -> int:
    return sum([COUNTS.get(card[0], 0) for card in cards])


def turned_worth(card: str, readings: Readings) -> int:
    return count([card]) if card[0] in ("J" if readings["running"] == "off" else "AKQJ") else 0


def four_points(cards: Gathered, trump: str, elder: int, readings: Readings) -> Iterator[Point]:
    """In the order in which they are scored."""

    def owner(card: str, hands: Sequence[Sequence[str]]) -> int:
        return 0 if card in hands[0] else 1

    played, won = cards["played"], cards["won"]
    if trumps := of_suit(played[0] + played[1], trump):
        high, low = max(trumps, key=height), min(trumps, key=height)
        yield Point(owner(high, played), 1, "high", high)
        yield Point(owner(low, played if readings["low"] == "dealt" else won), 1, "low", low)
    else:
        yield Point(None, 0, "high")
    jack = "J" + trump
    yield Point(owner(jack, won), 1, "jack", jack) if jack in trumps else Point(None, 0, "jack")
    counts = [count(taken) for taken in won]
    if readings["running"] == "pips":
        yield from (Point(seat, counts[seat], "count") for seat in (elder, 1 - elder))
    elif counts[0] != counts[1]:
        yield Point(counts.index(max(counts)), 1, "game")
    elif counts[0] and readings["game-tie"] == "elder":
        yield Point(elder, 1, "game-tie")
    else:
        yield Point(None, 0, "game-tie")


def play(table: Table) -> Steps[list[int]]:
    up = table.options["up"] if table.readings["running"] == "off" else RUNNING_UP
    return play_to(table, up, play_deal, ORDER["trey-high"])


def play_deal(table: Table) -> Steps[None]:
    trump = None
    while trump is None:
        deal(table, each=2 * PACKET, by=PACKET)
        trump = make_trumps(table)
        if (yield from beg(table)) and not (yield from give_one(table)):
            trump = run_the_cards(table, trump)
    gathered = yield from play_out(table)
    for point in four_points(gathered, trump, eldest(table), table.readings):
        if point.seat is None:
            table.tell(point.rule, told(table, point), unscored=True)
        else:
            score(table, point.seat, point.worth, point.rule, told(table, point))


def make_trumps(table: Table) -> str:
    turned = turn_trump(table, law_for)
    if worth := turned_worth(turned, table.readings):
        text = f"{table.names[dealer(table)]} scored {worth} for turning up {spoken(turned)}."
        score(table, dealer(table), worth, "turned", text)
    return turned[1]


def beg(table: Table) -> Steps[bool]:
    seat = eldest(table)
    prompt = f"Play with these trumps, or beg? If you beg, you get {GIVEN} or trumps change"
    labels = {"stand": "Stand: play with these", "beg": "Beg"}
    begged = (yield Ask(seat, "beg", prompt, ["stand", "beg"], labels)) == "beg"
    did = "begged, asking for a point or new trumps" if begged else "stood, accepting the trumps"
    table.tell("beg", f"{table.names[seat]} {did}.")
    return begged


def give_one(table: Table) -> Steps[bool]:
    seat, beggar = dealer(table), table.names[eldest(table)]
    prompt = f"{beggar} begs. Give {GIVEN} and keep these trumps, or run the cards for new ones?"
    labels = {"give": f"Give {GIVEN}", "run": "Run the cards"}
    if (yield Ask(seat, "give", prompt, ["give", "run"], labels)) == "run":
        table.tell("run", f"{table.names[seat]} would not give a point, and ran the cards.")
        return False
    text = f"{table.names[seat]} gave {beggar} {GIVEN}, to keep the trumps."
    score(table, eldest(table), GIFT, "give", text)
    return True


def run_the_cards(table: Table, refused: str) -> str | None:
    """Returns the new trumps, or None if the pack ran out and has been shuffled again."""
    stock = table.pile("stock").cards
    while len(stock) > PACKET * table.players:
        deal(table, each=PACKET, by=PACKET)
        if stock[0][1] != refused:
            return make_trumps(table)
        again = f"{spoken(turn_up(table, 'Turned card'))}: {SUIT_NAMES[refused]} again"
        table.tell("run", f"{table.names[dealer(table)]} turned up {again}, so the run went on.")
    del table.banner["trump"]
    shuffle(table)
    table.tell("run-out", "Too few cards were left to run, so all were shuffled for a fresh deal.")
    return None


def play_out(table: Table) -> Steps[Gathered]:
    begin_tricks(table)
    gathered = GATHERED.set(table, {"played": [[], []], "won": [[], []]})
    leader, trick = eldest(table), table.pile("last-trick")
    while table.hand(leader):
        leader = yield from play_trick(table, leader)
        gathered["won"][leader] += trick.cards
        for seat, card in zip(trick.laid_by, trick.cards, strict=True):
            gathered["played"][seat].append(card)
        table.notes[leader]["count"] = f"count {count(gathered['won'][leader])}"
    return gathered


def told(table: Table, point: Point) -> str:
    counts = [count(won) for won in GATHERED.on(table)["won"]]
    level = f"The counts were level at {counts[0]}"
    if point.seat is None:
        return {
            "high": "No trump was dealt, so nobody scored High or Low.",
            "jack": "The Jack of trumps was not dealt, so nobody scored Jack.",
            "game-tie": f"{level}, so nobody scored Game.",
        }[point.rule]
    name, card = table.names[point.seat], spoken(point.card) if point.card else ""
    got = "holding" if table.readings["low"] == "dealt" else "winning"
    return {
        "high": f"{name} scored 1 for High, holding the highest trump, {card}.",
        "low": f"{name} scored 1 for Low, {got} the lowest trump, {card}.",
        "jack": f"{name} scored 1 for Jack, winning {card} in a trick.",
        "game": f"{name} scored 1 for Game, with a count of {max(counts)} to {min(counts)}.",
        "game-tie": f"{level}, so {name} scored 1 for Game, as the non-dealer.",
        "count": f"{name} scored {point.worth or 'nothing'} for the cards won in tricks.",
    }[point.rule]


GAME = Ruleset(
    id="all-fours",
    name="All Fours",
    play=play,
    players=(2,),
    usual_players=2,
    unit="point",
    pack=lambda players, readings: PACK,
    options=(Option("up", "Points to win (but 31 in the running game)", 11, least=4, most=61),),
    cruxes=(
        Crux("low", ("dealt", "won")),
        Crux("game-tie", ("elder", "nobody")),
        Crux("running", ("off", "turn-up", "pips")),
    ),
    rules=(
        *(*TARGET_RULES, *TRUMP_RULES, "turned", "beg", "give", "run", "run-out", *TRICK_RULES),
        *("high", "low", "jack", "game", "game-tie", "count"),
    ),
)
