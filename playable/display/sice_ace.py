"""Showing Sice-Ace."""

from playable.core.words import counted
from playable.display.common.tables import at_tables, lead
from playable.display.showing import Outlook, PublicMoment, Showing, Talk
from playable.tables.common.facts import TABLES
from playable.tables.sice_ace import SICE


def speak(moment: PublicMoment) -> Talk:
    match moment.rule:
        case "load" | "last-man" if moment.moved:
            return f"One for {moment.move.removeprefix('load ')}"
        case "last-man":
            return "My last needs a six"
        case "end" if not moment.fact(TABLES)["men"][moment.mover][SICE]:
            return "All off! I am safe"
    return None


def worth(outlook: Outlook) -> list[str]:
    held = [men[SICE] for men in TABLES.seen_in(outlook.view)["men"]]
    mine = held.pop(outlook.seat)
    return [f"{counted(mine, 'piece')} to go", lead(mine, min(held))] if mine else []


SHOWING = at_tables(Showing(speak=speak, worth=worth))
