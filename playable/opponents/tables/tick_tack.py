"""Tick-Tack: take any win; else leave the fewest throws that hit, and bind the second table."""

from playable.core import View
from playable.core.words import counted
from playable.opponents.decision import THROW, Decision, Hint
from playable.opponents.tables.common.weighing import blots, danger, open_plays, reason
from playable.tables.common.board import BAR, OFF, Board
from playable.tables.common.facts import board_in, laws_in
from playable.tables.common.notation import written
from playable.tables.tick_tack import BEGUN, SECOND_TABLE, WINS, needed_to_fill, win_by

REASONS = {
    "fill": "This throw can fill the six points of your second quarter, which wins {}.",
    "going-in": "This throw can go in with two pieces, which wins {}.",
    "hit": "This throw can hit a lone piece, which wins {}. To miss the chance would lose.",
}


def advise(view: View, decision: Decision) -> Hint:
    if decision.rule == "throw":
        return THROW
    readings, laws, seat = view["readings"], laws_in(view), decision.seat
    begun = BEGUN.seen_in(view)
    found = open_plays(view, decision, seat)
    before = Board(*map(tuple, begun["before"]))
    wins = {win_by(before, after, tuple(begun["throw"]), readings): after for after in found}
    for win in WINS:
        if win in wins:
            why = REASONS[win].format(counted(WINS[win].games, "game"))
            return Hint(written(seat, found[wins[win]][0]), why)

    def rule_of_thumb(after: Board) -> int:
        return sum(after.mine[point] > 0 for point in SECOND_TABLE) - 2 * len(blots(after))

    def expectation(after: Board) -> int:
        mine, needed = after.mine, needed_to_fill(readings)
        filling = sum(min(mine[point], needed) + (mine[point] >= needed) for point in SECOND_TABLE)
        # A man that has gone over can never help to fill, and must pass all the adversary's.
        gone_over = sum(mine[1 : SECOND_TABLE[0]])
        # Spare men can play the next throw without unbinding a point.
        in_hand = sum(mine[SECOND_TABLE[-1] + 1 : BAR])
        return 3 * filling + in_hand - 4 * gone_over + 9 * mine[OFF] - 6 * danger(after, laws)

    best = max(found, key=expectation if decision.gamester else rule_of_thumb)
    why = reason(board_in(view, seat), best, found[best], seat, laws)
    return Hint(written(seat, found[best][0]), why)
