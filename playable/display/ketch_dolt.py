"""Showing Ketch-dolt. Nothing here may point out a man that should be drawn."""

from playable.core import View
from playable.core.words import counted
from playable.display.common.tables import at_tables, by_own_men
from playable.display.showing import Outlook, PublicMoment, Showing, Talk
from playable.tables.common.board import Board, in_play
from playable.tables.common.facts import board_in
from playable.tables.ketch_dolt import FILLING, progress

STAGES = FILL, BEAR = "Fill", "Take off"
SAYINGS = {"draw": "I take one of yours", "fill": "My side is full", "dolt": "I am caught out"}


def stage_of(view: View, seat: int, board: Board) -> str:
    return BEAR if FILLING.seen_in(view)["filled"][seat] else FILL


def speak(moment: PublicMoment) -> Talk:
    if moment.rule == "lay-down" and not moment.moved:
        return "I have none to take"
    return SAYINGS.get(moment.rule)


def worth(outlook: Outlook) -> list[str]:
    men = board_in(outlook.view, outlook.seat).mine
    if outlook.stage == BEAR:
        return [f"{in_play(men)} to take off"]
    has, needs, what = progress(men, outlook.readings)
    return [f"{counted(needs - has, what.removesuffix('s'))} short of full"]


SHOWING = at_tables(
    Showing(
        stages=dict.fromkeys(STAGES, ""), own_stage=by_own_men(stage_of), speak=speak, worth=worth
    ),
    {"dolt": "Dolted!"},
)
