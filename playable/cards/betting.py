"""A round of betting: bet 1, see, raise by 1 or drop out."""

from playable.core import Ask, IllegalMove, Steps, Table
from playable.core.counters import stake

POT = "Pot"
# The texts set no limit; this one is the edition's.
MOST_BETS = 4


def betting_round(table: Table, live: list[int], *, rule: str, passing: bool) -> Steps[None]:
    """Go round `live`, in its order, until all are level or one is left. Removes those who drop."""
    laid = [0] * table.players
    table.facts.update(live=live, laid=laid)
    waiting = list(live)
    while waiting and len(live) > 1:
        seat = waiting.pop(0)
        name, standing = table.names[seat], max(laid)
        move = yield _ask(seat, rule, standing, standing - laid[seat], passing)
        if move == "pass":
            table.notes[seat]["bet"] = "passed"
            table.tell(rule, f"{name} passed.")
        elif move == "drop":
            live.remove(seat)
            table.notes[seat]["bet"] = "dropped out"
            table.tell(rule, f"{name} dropped out.")
        else:
            level = standing if move == "see" else standing + 1
            more, laid[seat] = level - laid[seat], level
            table.notes[seat]["bet"] = f"in for {level}"
            did = {"bet": "bet 1", "see": f"paid {more} to see", "raise": f"raised to {level}"}
            stake(table, POT, {seat: more}, rule, f"{name} {did[move]}.")
            if move != "see":
                waiting = [other for other in table.round_from(seat)[1:] if other in live]
    for seat in live:
        table.notes[seat].pop("bet", None)


def _ask(seat: int, rule: str, standing: int, owed: int, passing: bool) -> Ask:
    labels = {
        "bet": "Bet 1",
        "see": f"See for {owed}",
        "raise": f"Raise for {owed + 1}",
        "drop": "Drop out",
    }
    if not standing and passing:
        return Ask(seat, rule, "Bet or pass", ["pass", "bet"], labels)
    if not standing:
        barred = {"pass": IllegalMove("There is no passing now: bet or drop out.", rule)}
        return Ask(seat, rule, "Bet or drop out", ["bet", "drop"], labels, barred)
    moves, barred = ["see", "raise", "drop"], {}
    if standing == MOST_BETS:
        moves.remove("raise")
        barred["raise"] = IllegalMove(f"A round stops at {MOST_BETS} counters.", "bet-limit")
    prompt = f"The bet stands at {standing}"
    return Ask(seat, rule, prompt, moves, labels, barred, judge={"call": "see"}.get)
