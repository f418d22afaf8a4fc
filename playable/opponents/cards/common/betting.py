"""Betting on a hand, given its chance of winning."""

from playable.cards.common.betting import BETS, STEP
from playable.core import View
from playable.opponents.decision import Decision, Hint

BLUFFS = 0.08


def chance_in_words(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths in (0, 10):
        return "nearly always" if tenths else "hardly ever"
    return "about once in 10" if tenths == 1 else f"about {tenths} times in 10"


def pressing(moves: list[str]) -> str | None:
    """The move that makes the others pay to stay in, if there is one."""
    return next((move for move in ("raise", "bet", "vie") if move in moves), None)


def advise_bet(
    view: View, decision: Decision, chance: float, to_win_bets: float | None = None
) -> Hint:
    """`chance` is the share of all the stakes that the hand may expect at a showdown.

    `to_win_bets` is its chance of winning the bets themselves, where they are a stake apart.
    """
    if to_win_bets is None:
        to_win_bets, odds = chance, f"Such a hand wins {chance_in_words(chance)}"
    else:
        odds = f"Such a hand may expect about {chance:.0%} of the counters at stake"
    bets, moves = BETS.seen_in(view), decision.moves
    laid, live = bets["laid"], bets["live"]
    owed = max(max(laid) - laid[decision.seat], STEP)
    worth_it = chance * (sum(view["pots"].values()) + owed) >= owed
    # The first vie needs less, for it may win all the other stakes without a showing.
    needed = 0.15 if "vie" in moves else 0.35
    strong = to_win_bets > needed + 0.5 / len(live)
    press = pressing(moves)
    if press and strong:
        won = f"Such a hand wins the betting {chance_in_words(to_win_bets)}"
        return Hint(press, f"{won}: make the others pay to stay in.")
    # A raise will hardly frighten several who have already put counters in.
    may_bluff = decision.gamester and (press != "raise" or len(live) == 2)
    if press and may_bluff and decision.luck.fraction() < BLUFFS:
        return Hint(press, f"A bluff. {odds}, but the others may drop out.")
    if "pass" in moves:
        return Hint("pass", f"{odds}, and passing costs nothing.")
    if "play" in moves:
        return Hint("play", f"{odds}, and playing it out costs nothing.")
    if worth_it:
        stay = "see" if "see" in moves else "bet"
        return Hint(stay, f"{odds}, which is worth {owed} more for this pot.")
    return Hint("drop", f"{odds}, which is not worth {owed} more.")
