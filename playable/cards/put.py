"""Put, from Holme: three cards each, for one point or, if a put is seen, for the whole game."""

from collections.abc import Sequence
from typing import TypedDict

from playable.cards.common.dealing import deal, eldest, from_eldest
from playable.cards.common.pack import pack_of
from playable.cards.common.target import TARGET_RULES, GameUp, play_to, score
from playable.cards.common.trick_law import set_law, trick_law
from playable.cards.common.tricks import credit_trick, lay_trick, play_card, tricks_won
from playable.core import Ask, Crux, Facts, Pile, Readings, Ruleset, Steps, Table
from playable.core.words import counted

UP = 5
# What is scored for a deal with no put, or for a put refused.
POINT = 1
# From the best down, under each reading.
ORDER = {"trey-high": "32AKQJT987654", "ace-high": "A23KQJT987654"}
# Suits are nothing, so a hand is sorted by rank: in one order, so that both readings deal alike.
PACK = sorted(pack_of(), key=lambda card: ORDER["trey-high"].index(card[0]))
LAWS = {reading: trick_law(ranks=ranks, duty="none") for reading, ranks in ORDER.items()}


class Putting(TypedDict):
    putter: int | None
    leader: int


class PutHabits(TypedDict):
    """How often each has had the chance to put, and has taken it."""

    chances: list[int]
    puts: list[int]


PUTTING = Facts[Putting]("putting")
HABITS = Facts[PutHabits]("habits", lasting=True)


def trick_winner(trick: Sequence[str], leader: int, readings: Readings) -> int | None:
    law = LAWS[readings["put-rank"]]
    return None if law.is_tied(trick) else (leader + law.winning_place(trick)) % 2


def deal_winner(tricks: Sequence[int], seen: bool, readings: Readings) -> int | None:
    needed = 2 if seen and readings["one-and-two-ties"] == "void" else 1
    most = max(tricks)
    return tricks.index(most) if most >= needed and most > min(tricks) else None


def play(table: Table) -> Steps[list[int]]:
    HABITS.set(table, {"chances": [0, 0], "puts": [0, 0]})
    return play_to(table, UP, play_deal, ORDER[table.readings["put-rank"]])


def play_deal(table: Table) -> Steps[None]:
    PUTTING.set(table, {"putter": None, "leader": eldest(table)})
    set_law(table, LAWS[table.readings["put-rank"]])
    best = ORDER[table.readings["put-rank"]][:4]
    table.banner["order"] = f"Best: {', '.join(best)}"
    deal(table, each=3)
    lay_trick(table)
    table.lay(Pile("played", "all", "small", label="Played"))
    while table.hand(0) and max(tricks_won(table)) < 2:
        for seat in may_put(table):
            if (yield from offer_put(table, seat)):
                if (yield from answer_put(table, seat)):
                    break
                return
        yield from play_trick(table)
    settle(table)


def may_put(table: Table) -> list[int]:
    if PUTTING.on(table)["putter"] is not None:
        return []
    if table.readings["who-puts"] == "any-lead":
        return [PUTTING.on(table)["leader"]]
    if table.pile("played").cards:
        return []
    return from_eldest(table) if table.readings["who-puts"] == "either" else [eldest(table)]


def offer_put(table: Table, seat: int) -> Steps[bool]:
    labels = {"put": "Put", "pass": "Do not put"}
    move = yield Ask(
        seat,
        "put",
        "Put: challenge your opponent to let this deal decide the game?",
        ["pass", "put"],
        labels,
    )
    HABITS.on(table)["chances"][seat] += 1
    if move == "pass":
        table.tell("put", f"{table.names[seat]} did not put.")
        return False
    HABITS.on(table)["puts"][seat] += 1
    PUTTING.on(table)["putter"] = seat
    table.notes[seat]["put"] = "has put"
    table.tell("put", f"{table.names[seat]} put: a challenge to let this deal decide the game.")
    return True


def answer_put(table: Table, putter: int) -> Steps[bool]:
    seat = 1 - putter
    labels = {"see": "Accept", "refuse": f"Refuse: give {counted(POINT, 'point')}"}
    prompt = f"{table.names[putter]} has put. Will you let this deal decide the game?"
    ask = Ask(seat, "see", prompt, ["see", "refuse"], labels, judge={"accept": "see"}.get)
    if (yield ask) == "refuse":
        text = f"{table.names[seat]} refused the put, so {table.names[putter]} scored {POINT}."
        score(table, putter, POINT, "refuse", text)
        return False
    table.banner["put"] = "This deal is for the whole game"
    table.tell("see", f"{table.names[seat]} accepted the put.")
    return True


def play_trick(table: Table) -> Steps[None]:
    trick, putting = table.pile("trick"), PUTTING.on(table)
    for seat in table.round_from(putting["leader"]):
        yield from play_card(table, seat, lead="play", follow="play")
    laid = dict(zip(trick.laid_by, trick.cards, strict=True))
    winner = trick_winner(trick.cards, putting["leader"], table.readings)
    table.pile("played").cards += trick.cards
    trick.cards, trick.laid_by = [], []
    if winner is None:
        table.tell("tie", "The cards were of the same rank, so nobody won the trick.")
    else:
        putting["leader"] = winner
        credit_trick(table, winner, laid[winner], "rank")


def settle(table: Table) -> None:
    tricks, seen = tricks_won(table), PUTTING.on(table)["putter"] is not None
    winner = deal_winner(tricks, seen, table.readings)
    if winner is None and max(tricks) > min(tricks):
        text = "One trick was not enough to win a put, so neither player scored."
        table.tell("two-ties", text, unscored=True)
    elif winner is None:
        table.tell(
            "trick-and-tie", "Neither player won more tricks, so neither scored.", unscored=True
        )
    elif seen:
        rule = "whole-game" if tricks[winner] == 2 else "two-ties"
        text = (
            f"{table.names[winner]} won the accepted put with {counted(tricks[winner], 'trick')}."
        )
        ending = GameUp(rule, how="outright, by winning a put that had been accepted")
        score(table, winner, UP - table.scores[winner], rule, text, ending)
    else:
        text = f"{table.names[winner]} scored {POINT} for winning more tricks."
        score(table, winner, POINT, "no-put", text)


GAME = Ruleset(
    id="put",
    name="Put",
    play=play,
    players=(2,),
    usual_players=2,
    unit="point",
    pack=lambda players, readings: PACK,
    cruxes=(
        Crux("put-rank", ("trey-high", "ace-high")),
        Crux("who-puts", ("either", "eldest", "any-lead")),
        Crux("one-and-two-ties", ("void", "wins")),
    ),
    rules=(
        *(*TARGET_RULES, "put", "refuse", "see", "play", "rank", "tie"),
        *("whole-game", "trick-and-tie", "two-ties", "no-put"),
    ),
)
