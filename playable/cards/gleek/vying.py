"""The vie for the ruff at Gleek, where nothing is laid down until it is decided."""

from functools import partial
from typing import TypedDict

from playable.cards.common.pack import best_suit, of_rank, pips
from playable.core import Ask, Facts, IllegalMove, Steps, Table
from playable.core.notation import SUIT_NAMES

VYING_RULES = ("vie",)
UNVIED, FIRST_VIE, REVIE, LAST_VIE = 1, 4, 2, 16


class Vying(TypedDict):
    live: list[int]
    # What each seat stands to pay.
    liable: list[int]


VYING = Facts[Vying]("vying")


def payable(stake: int, doubled: bool) -> int:
    """The counters that a stake comes to in this deal."""
    return 2 * stake if doubled else stake


def vie(table: Table, live: list[int], liable: list[int], doubled: bool) -> Steps[None]:
    waiting = list(live)
    while waiting and len(live) > 1:
        seat, standing = waiting.pop(0), max(liable)
        move = yield ask_vie(seat, table.hand(seat), standing, liable[seat], doubled)
        if move in ("pass", "drop"):
            live.remove(seat)
            did = "passed" if move == "pass" else "dropped out"
        elif move == "see":
            liable[seat], did = standing, f"called {payable(standing, doubled)}"
        else:
            liable[seat] = FIRST_VIE if move == "vie" else standing + REVIE
            did = f"{'bet' if move == 'vie' else 'raised to'} {payable(liable[seat], doubled)}"
            waiting = [other for other in table.round_from(seat)[1:] if other in live]
        table.notes[seat]["said"] = did
        table.announce(seat, payable(liable[seat], doubled))
        table.tell("vie", f"In the betting on the best suit, {table.names[seat]} {did}.")


def ask_vie(seat: int, hand: list[str], standing: int, liable: int, doubled: bool) -> Ask:
    """The prompt goes to this seat alone, so it may say what the hand is worth."""
    suit, counters = best_suit(hand), partial(payable, doubled=doubled)
    held = f"Your best suit is {pips(suit)} in {SUIT_NAMES[suit[0][1]]}"
    if len(of_rank(hand, "A")) == 4:
        held = "Your four Aces beat any suit"
    if doubled:
        held = f"The bets shown are doubled for this deal. {held}"
    if standing == UNVIED:
        labels = {
            "vie": f"Bet {counters(FIRST_VIE)}",
            "pass": f"Pass: pay at most {counters(liable)}",
        }
        prompt = f"{held}. Bet, or pass?"
        return Ask(seat, "vie", prompt, ["vie", "pass"], labels, judge={"bet": "vie"}.get)
    labels = {
        "see": f"Call {counters(standing)}",
        "revie": f"Raise to {counters(standing + REVIE)}",
        "drop": f"Drop out: pay {counters(liable)}",
    }
    moves, barred = ["see", "revie", "drop"], {}
    if standing == LAST_VIE:
        moves.remove("revie")
        barred["revie"] = IllegalMove(
            f"The bet may not be raised above {counters(LAST_VIE)}.", "vie"
        )
    plain = {"call": "see", "raise": "revie"}
    ask = Ask(seat, "vie", f"{held}. The bet is {counters(standing)}", moves, labels, barred)
    ask.judge = lambda words: ask.accept(plain[words]) if words in plain else None
    return ask
