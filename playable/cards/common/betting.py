"""A round of betting: bet 1, see, raise by 1 or drop out."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypedDict

from playable.core import Ask, Facts, IllegalMove, Steps, Table
from playable.core.counters import stake
from playable.core.words import counted

# Named besides the rule that `betting_round` is given.
BETTING_RULES = ("bet-limit",)
POT = "Pot"
# The texts set no limit; this one is the edition's.
MOST_BETS = 4
# The first bet, and each raise.
STEP = 1
OPENING_LABEL = f"Bet {STEP}"


class Bets(TypedDict):
    # Those who have not dropped out, in the order of speaking.
    live: list[int]
    # What each seat has laid in this round.
    laid: list[int]


BETS = Facts[Bets]("bets")


def betting_round(
    table: Table,
    live: list[int],
    *,
    rule: str,
    passing: bool,
    pot: str = POT,
    verb: str = "bet",
    last_word: Ask | None = None,
    holding: Callable[[int], str] | None = None,
) -> Steps[str | None]:
    """Go round `live`, in its order, until all are level or one is left. Removes those who drop.

    `verb` is the game's move for the first bet. If all before its seat have passed, `last_word`
    is asked; any answer to it but a bet ends the round, and is returned. `holding` says what a
    seat's hand is worth, for its prompt.
    """

    def informed(ask: Ask) -> Ask:
        return replace(ask, prompt=f"{holding(ask.seat)}. {ask.prompt}") if holding else ask

    laid = [0] * table.players
    BETS.set(table, {"live": live, "laid": laid})
    waiting = list(live)
    while waiting and len(live) > 1:
        seat = waiting.pop(0)
        name, standing = table.names[seat], max(laid)
        if last_word and last_word.seat == seat and not standing:
            if (move := (yield informed(last_word))) != verb:
                table.clear_notes("bet")
                return move
        else:
            move = yield informed(_ask(seat, rule, standing, standing - laid[seat], passing, verb))
        if move == "pass":
            table.notes[seat]["bet"] = "passed"
            table.tell(rule, f"{name} passed.")
        elif move == "drop":
            live.remove(seat)
            table.notes[seat]["bet"] = "dropped out"
            table.tell(rule, f"{name} dropped out.")
        else:
            level = standing if move == "see" else standing + STEP
            more, laid[seat] = level - laid[seat], level
            table.notes[seat]["bet"] = f"has bet {level}"
            did = {
                verb: f"bet {counted(more, 'counter')}",
                "see": f"called the bet of {level}, paying {counted(more, 'counter')}",
                "raise": f"raised the bet to {level}, paying {counted(more, 'counter')}",
            }
            stake(table, pot, {seat: more}, rule, f"{name} {did[move]}.")
            if move != "see":
                waiting = [other for other in table.round_from(seat)[1:] if other in live]
    for seat in live:
        table.notes[seat].pop("bet", None)
    return None


def _ask(seat: int, rule: str, standing: int, owed: int, passing: bool, verb: str) -> Ask:
    labels = {
        verb: OPENING_LABEL,
        "see": f"Call: pay {owed}",
        "raise": f"Raise: pay {owed + STEP}",
        "drop": "Drop out",
    }
    if not standing and passing:
        prompt = "Bet, or pass and stay in"
        return Ask(seat, rule, prompt, ["pass", verb], labels, judge={"bet": verb}.get)
    if not standing:
        barred = {"pass": IllegalMove("You may not pass now: bet, or drop out.", rule)}
        return Ask(seat, rule, "Bet, or drop out", [verb, "drop"], labels, barred)
    moves, barred = ["see", "raise", "drop"], {}
    if standing == MOST_BETS:
        moves.remove("raise")
        limit = f"Nobody may bet more than {MOST_BETS} counters in one round."
        barred["raise"] = IllegalMove(limit, "bet-limit")
    prompt = f"The bet is {standing}"
    return Ask(seat, rule, prompt, moves, labels, barred, judge={"call": "see"}.get)
