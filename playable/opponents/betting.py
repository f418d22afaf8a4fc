"""Betting on a hand, given its chance of winning."""

from playable.cards.betting import POT
from playable.core import View
from playable.opponents.thought import Hint, Thought

BLUFFS = 0.08


def chance_in_words(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths in (0, 10):
        return "nearly always" if tenths else "hardly ever"
    return "about once in 10" if tenths == 1 else f"about {tenths} times in 10"


def advise_bet(view: View, thought: Thought, chance: float) -> Hint:
    laid, moves = view["facts"]["laid"], thought.moves
    owed = max(max(laid) - laid[thought.seat], 1)
    worth_it = chance * (view["pots"][POT] + owed) >= owed
    strong = chance > 0.35 + 0.5 / len(view["facts"]["live"])
    odds = f"Such a hand wins {chance_in_words(chance)}"
    press = next((move for move in ("raise", "bet") if move in moves), None)
    if press and strong:
        return Hint(press, f"{odds}: make the others pay to stay in.")
    if press and thought.gamester and thought.luck.fraction() < BLUFFS:
        return Hint(press, f"A bluff. {odds}, but the others may drop out.")
    if "pass" in moves:
        return Hint("pass", f"{odds}, and passing costs nothing.")
    if worth_it:
        stay = "see" if "see" in moves else "bet"
        return Hint(stay, f"{odds}, which is worth {owed} more for this pot.")
    return Hint("drop", f"{odds}, which is not worth {owed} more.")
