"""Showing Tick-Tack. Nothing here may point out a win that a player could miss."""

from playable.core.words import counted
from playable.display.common.tables import at_tables, lone_pieces
from playable.display.showing import Outlook, Showing
from playable.tables.common.facts import board_in
from playable.tables.tick_tack import SECOND_TABLE, points_filled


def worth(outlook: Outlook) -> list[str]:
    men = board_in(outlook.view, outlook.seat).mine
    left = len(SECOND_TABLE) - points_filled(men, outlook.readings)
    return [f"{counted(left, 'point')} to fill", *lone_pieces(men)]


SHOWING = at_tables(
    Showing(worth=worth),
    {"hit": "A hit!", "fill": "Filled!", "going-in": "Gone in!", "why-not": "Why not?"},
)
