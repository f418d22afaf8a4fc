"""Wit and Reason, from Cotton: red cards against black, all in sight, in a race to thirty-one."""

from collections.abc import Sequence
from typing import TypedDict

from playable.cards.common.counting import LIMIT, RISING, WORTH, total
from playable.cards.common.pack import pack_of
from playable.cards.common.pegging import DRAWN_PLAY, fitting
from playable.core import Ask, Crux, IllegalMove, Option, Part, Pile, Ruleset, Steps, Table
from playable.core.notation import read_card, spoken

PACK = pack_of(RISING)
VALUES = range(1, 11)
# By seat.
COLOURS = {"red": "HD", "black": "SC"}


class Values(TypedDict):
    """By seat, how many cards are left of each value from 1 up."""

    left: list[list[int]]


DRAWN_VALUES = Part[Values]("values")


def values_in(hand: Sequence[str]) -> list[int]:
    worths = [WORTH[card] for card in hand]
    return [worths.count(value) for value in VALUES]


def play(table: Table) -> Steps[list[int]]:
    races, first = table.options["races"], toss(table)
    for table.bout in range(1, races + 1):
        table.banner = {"race": f"Race {table.bout} of {races}"} if races > 1 else {}
        table.banner["target"] = f"Make exactly {LIMIT}"
        share_colours(table)
        yield from race(table, (first + table.bout - 1) % 2)
    most, least = max(table.scores), min(table.scores)
    if most == least:
        why = f"nobody made {LIMIT}" if races == 1 else "each won as many races as the other"
        table.tell("end", f"The game was drawn, since {why}.")
        return []
    winner = table.scores.index(most)
    how = "the race, and so the game" if races == 1 else f"the game, by {most} to {least} in races"
    table.tell("end", f"{table.names[winner]} won {how}.")
    return [winner]


def toss(table: Table) -> int:
    if table.arranged:
        return 0
    leader = table.chance.lot().below(2)
    table.tell("toss", f"{table.names[leader]} won the toss of a coin, and the right to go first.")
    return leader


def share_colours(table: Table) -> None:
    # The parts draw all three piles.
    table.lay(Pile("played", "all", "away"))
    for seat, (colour, suits) in enumerate(COLOURS.items()):
        table.lay(Pile("hand", "all", "away", seat, cards=[c for c in PACK if c[1] in suits]))
        table.notes[seat] = {"colour": f"{colour} cards"}
    draw_table(table)
    red, black = table.names
    table.tell("colours", f"{red} took the 26 red cards, and {black} the 26 black.")


def race(table: Table, seat: int) -> Steps[None]:
    laid = table.pile("played").cards
    while True:
        name, other = table.names[seat], table.left_of(seat)
        if fitting(table.hand(seat), laid):
            yield from lay_card(table, seat)
            if total(laid) == LIMIT:
                table.tell("thirty-one", f"{name} made exactly {LIMIT}, and won.", gains={seat: 1})
                return
        elif table.readings["stuck"] == "loses":
            table.tell("stuck", f"{name} had no card small enough, and lost.", gains={other: 1})
            return
        elif fitting(table.hand(other), laid):
            table.tell("stuck", f"{name} had no card small enough, and passed.")
        else:
            text = f"Neither player could add to {total(laid)}, so the race was drawn."
            table.tell("draw", text, unscored=True)
            return
        seat = other


def lay_card(table: Table, seat: int) -> Steps[None]:
    """Suits do not matter, so a move is a value."""
    hand, pile = table.hand(seat), table.pile("played")
    so_far, cards = total(pile.cards), {str(WORTH[card]): card for card in reversed(hand)}
    barred = {}
    for value in VALUES:
        if str(value) not in cards:
            barred[str(value)] = IllegalMove(f"You have no card worth {value} left.", "play")
        elif so_far + value > LIMIT:
            why = f"That would make {so_far + value}, and the total may not pass {LIMIT}."
            barred[str(value)] = IllegalMove(why, "limit")
    moves = [str(value) for value in VALUES if str(value) not in barred]

    def judge(words: str) -> str | None:
        if (card := read_card(words)) is None:
            return None
        if card not in hand:
            raise IllegalMove(f"You do not hold {spoken(card)}.", "play")
        if (move := str(WORTH[card])) in barred:
            raise barred[move]
        return move

    prompt = (
        f"The total is {so_far}. Choose a value to add" if so_far else "Choose a value to begin"
    )
    labels = {move: f"Add {move}, making {so_far + int(move)}" for move in moves}
    card = cards[(yield Ask(seat, "play", prompt, moves, labels, barred, judge))]
    hand.remove(card)
    pile.cards.append(card)
    pile.laid_by.append(seat)
    draw_table(table)
    table.tell("play", f"{table.names[seat]} played {spoken(card)}, making {total(pile.cards)}.")


def draw_table(table: Table) -> None:
    DRAWN_PLAY.draw(table, {"count": total(table.pile("played").cards)})
    DRAWN_VALUES.draw(table, {"left": [values_in(table.hand(seat)) for seat in table.seats]})


GAME = Ruleset(
    id="wit-and-reason",
    name="Wit and Reason",
    play=play,
    players=(2,),
    usual_players=2,
    unit="race",
    pack=lambda players, readings: PACK,
    options=(Option("races", "Races", 1, least=1, most=20),),
    cruxes=(Crux("stuck", ("pass", "loses")),),
    rules=("toss", "colours", "play", "limit", "thirty-one", "stuck", "draw", "end"),
)
