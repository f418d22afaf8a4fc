"""The board, the setting up of hands, and the play to thirty-one, at Cribbidge and its kin."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypedDict

from playable.cards.common.counting import (
    LIMIT,
    RISING,
    WORTH,
    Combination,
    Tariff,
    count_play,
    total,
    worth,
)
from playable.cards.common.dealing import eldest, from_eldest, give_card, turn_up
from playable.cards.common.target import TARGET_RULES, GameUp, play_to, score
from playable.core import Facts, IllegalMove, Part, Pile, Steps, Table
from playable.core.notation import signs, spoken
from playable.core.words import listed

UP = 61
PEGGING_RULES = (
    *(*TARGET_RULES, "turn-up", "hand", "fifteen", "pair", "sequence", "flush"),
    *("play", "go", "play-total", "play-pair", "play-sequence", "play-flush"),
    *("thirty-one", "last-card", "show"),
)
# Named only where there is a lurch.
LURCH_RULES = ("lurch",)


class Track(TypedDict):
    """Two pegs a side: the hinder one leaps the other, and so shows the last score."""

    seats: list[int]
    front: int
    back: int


class Pegboard(TypedDict):
    up: int
    lurch: int | None
    tracks: list[Track]


class Played(TypedDict):
    count: int


PEGS = Facts[Pegboard]("pegs", lasting=True)
# What each seat has set up for its hand.
ANNOUNCED = Facts[list[int]]("announced")
DRAWN_PEGS = Part[Pegboard]("pegs")
DRAWN_PLAY = Part[Played]("played")


def play_to_sixty_one(
    table: Table, play_deal: Callable[[Table], Steps[None]], lurch: int | None = None
) -> Steps[list[int]]:
    tracks = [Track(seats=side, front=0, back=0) for side in table.sides]
    DRAWN_PEGS.draw(table, PEGS.set(table, {"up": UP, "lurch": lurch, "tracks": tracks}))

    def play_on_board(table: Table) -> Steps[None]:
        DRAWN_PLAY.clear(table)
        ANNOUNCED.set(table, [0] * table.players)
        try:
            yield from play_deal(table)
        except GameUp:
            table.exposed.update(*(table.hand(seat) for seat in table.seats))
            if lurch and (losers := [seat for seat in table.seats if table.scores[seat] < lurch]):
                short = f"{table.named(losers)} had fewer than {lurch}, and was lurched"
                raise GameUp("lurch", more=f"{short}: the loss counted as two games.") from None
            raise

    return play_to(table, UP, play_on_board, best_of=RISING)


def peg(table: Table, seat: int, points: int, rule: str, text: str) -> None:
    board = PEGS.on(table)
    track = next(track for track in board["tracks"] if seat in track["seats"])
    if points:
        track["back"], track["front"] = track["front"], track["front"] + points
        DRAWN_PEGS.draw(table, board)
    score(table, seat, points, rule, text)


def peg_each(table: Table, seat: int, scores: Iterable[Combination], where: str = "") -> None:
    for item in scores:
        text = f"{table.names[seat]} scored {item.worth}{where} for {described(item)}."
        table.announce(seat, item)
        peg(table, seat, item.worth, item.rule, text)


def described(item: Combination) -> str:
    return f"{item.what} ({signs(item.cards)})" if item.cards else item.what


def turn_card(table: Table) -> str:
    turned = turn_up(table, "Turned card")
    table.pile("stock").shape = "away"
    table.tell("turn-up", f"The turned card was {spoken(turned)}.")
    return turned


def set_up_hand(table: Table, seat: int, scores: Sequence[Combination]) -> None:
    """Only the total is announced, for the cards have still to be played."""
    name, points = table.names[seat], worth(scores)
    for item in scores:
        text = f"{name} counted {item.worth} in the hand for {described(item)}."
        table.tell(item.rule, text, secret_to=seat)
    ANNOUNCED.on(table)[seat] = points
    table.notes[seat]["hand"] = f"hand scored {points}"
    table.announce(seat)
    peg(table, seat, points, "hand", f"{name} scored {points or 'nothing'} for the hand.")


def show_hands(
    table: Table, held: Sequence[Sequence[str]], scores: Sequence[list[Combination]]
) -> None:
    """Let each check what the others set up."""
    for seat in from_eldest(table):
        table.exposed.update(held[seat])
        made = listed(f"{item.worth} for {item.what}" for item in scores[seat])
        had = f"{table.names[seat]}'s hand had been {signs(held[seat])}"
        text = f"{had}, already scored: {made}." if made else f"{had}, which scored nothing."
        table.announce(seat, worth(scores[seat]))
        table.tell("show", text)


def fitting(hand: Sequence[str], laid: Sequence[str]) -> list[str]:
    room = LIMIT - total(laid)
    return [card for card in hand if WORTH[card] <= room]


def next_to_lay(hands: Sequence[Sequence[str]], laid: Sequence[str], after: int) -> int | None:
    """The next seat that can come in, which may be the same one again."""
    seats = ((after + step) % len(hands) for step in range(1, len(hands) + 1))
    return next((seat for seat in seats if fitting(hands[seat], laid)), None)


def play_to_thirty_one(table: Table, tariff: Tariff) -> Steps[None]:
    # The part draws the pile, with its count.
    pile = table.lay(Pile("played", "all", "away"))
    laid, hands = pile.cards, [table.hand(seat) for seat in table.seats]
    DRAWN_PLAY.draw(table, {"count": 0})
    stuck: set[int] = set()
    seat: int | None = eldest(table)
    while seat is not None:
        prompt = (
            f"The total is {total(laid)}: add a card, up to {LIMIT}" if laid else "Play any card"
        )
        allowed = fitting(hands[seat], laid)
        card = yield from give_card(table, seat, "play", prompt, allowed, partial(_too_big, laid))
        laid.append(card)
        pile.laid_by.append(seat)
        DRAWN_PLAY.draw(table, {"count": total(laid)})
        table.tell("play", f"{table.names[seat]} played {spoken(card)}, making {total(laid)}.")
        following = next_to_lay(hands, laid, seat)
        if total(laid) < LIMIT:
            _pass_over(table, seat, following, stuck)
        peg_each(table, seat, count_play(laid, tariff, last=following is None))
        seat = following


def _too_big(laid: Sequence[str], card: str) -> IllegalMove:
    return IllegalMove(
        f"That would make {total([*laid, card])}, and the total may not pass {LIMIT}.", "play"
    )


def _pass_over(table: Table, seat: int, following: int | None, stuck: set[int]) -> None:
    """Tell of each who cannot come in, unless already among the `stuck`."""
    for other in table.round_from(seat)[1:]:
        if other == following:
            return
        if table.hand(other) and other not in stuck:
            stuck.add(other)
            table.notes[other]["go"] = "cannot play"
            table.announce(other)
            table.tell("go", f"{table.names[other]} could not play without passing {LIMIT}.")
