"""Showing Dubblets."""

from playable.core import View
from playable.core.words import counted
from playable.display.common.tables import at_tables, by_own_men, lead
from playable.display.showing import Outlook, Showing
from playable.tables.common.board import in_play
from playable.tables.common.facts import board_in
from playable.tables.dubblets import PILED

STAGES = LAY_DOWN, BEAR = "Lay down", "Take off"


def piled(view: View, seat: int) -> int:
    return sum(PILED.seen_in(view)["piled"][seat])


def worth(outlook: Outlook) -> list[str]:
    view, seats = outlook.view, (outlook.seat, 1 - outlook.seat)
    mine, theirs = (piled(view, seat) + in_play(board_in(view, seat).mine) for seat in seats)
    return [f"{counted(mine, 'move')} to go", lead(mine, theirs)]


SHOWING = at_tables(
    Showing(
        stages=dict.fromkeys(STAGES, ""),
        own_stage=by_own_men(lambda view, seat, board: LAY_DOWN if piled(view, seat) else BEAR),
        speak=lambda moment: "I cannot use that die" if moment.rule == "hath-not" else None,
        worth=worth,
    )
)
