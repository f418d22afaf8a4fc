"""How positions and moves are written: on points numbered as seat 0 travels, from 24 down to 1."""

import re
from functools import cache

from playable.core import BadSetup, Table
from playable.core.words import quoted
from playable.tables.common.board import BAR, MEN, OFF, Men, Step, occupied, placed
from playable.tables.common.facts import TABLES

EXAMPLE = "bar:1 13:4 6:5 / 22:2 19:4"


@cache
def numbered(seat: int, point: int) -> str:
    """The written name of a place on this seat's course."""
    return {BAR: "bar", OFF: "off"}.get(point) or str(BAR - point if seat else point)


def read_place(seat: int, name: str) -> int | None:
    return next((point for point in range(BAR + 1) if numbered(seat, point) == name), None)


def written(seat: int, step: Step) -> str:
    """A move that bears says with which die, since either may serve."""
    move = f"{numbered(seat, step.start)}/{numbered(seat, step.end)}"
    return f"{move} {step.die}" if step.end == OFF and step.die else move


def write_position(table: Table) -> str:
    facts, sides = TABLES.on(table), []
    for seat, men in enumerate(facts["men"]):
        points = sorted(occupied(men), key=lambda p: (p != BAR, p if seat else -p))
        sides.append(" ".join(f"{numbered(seat, point)}:{men[point]}" for point in points))
    return " / ".join(sides + ["1"] * facts["thrower"]).strip()


def read_position(position: str) -> tuple[list[Men], int]:
    """Each seat's men, and the seat that throws. Men that are not listed have been borne."""
    fields = [field.strip() for field in position.lower().split("/")]
    if len(fields) not in (2, 3):
        raise BadSetup(f"A position is two sides with a slash between them, like “{EXAMPLE}”.")
    thrower = fields[2] if len(fields) == 3 else "0"
    if thrower not in ("0", "1"):
        raise BadSetup(f"The seat to throw is 0 or 1, not {quoted(thrower)}.")
    men = [_read_side(seat, fields[seat]) for seat in (0, 1)]
    for point in range(1, BAR):
        if men[0][point] and men[1][BAR - point]:
            raise BadSetup(f"Both sides have pieces on point {point}.")
    return men, int(thrower)


def _read_side(seat: int, side: str) -> Men:
    points: dict[int, int] = {}
    for word in side.split():
        entry = re.fullmatch(r"(\w+):([0-9]{1,9})", word)
        if not entry:
            raise BadSetup(f"{quoted(word)} is not a point and a number of pieces, like 13:4.")
        point, number = read_place(seat, entry[1]), int(entry[2])
        if not point:
            raise BadSetup(f"There is no point {quoted(entry[1])}: give 1 to 24, or bar.")
        if point in points:
            raise BadSetup(f"Seat {seat} has point {entry[1]} twice.")
        if not number:
            raise BadSetup(f"{quoted(word)} has no pieces: leave an empty point out.")
        points[point] = number
    total = sum(points.values())
    if not total:
        raise BadSetup(f"Seat {seat} has no pieces on the board, so the game is already over.")
    if total > MEN:
        raise BadSetup(f"Seat {seat} has {total} pieces, and a side has at most {MEN}.")
    return placed({**points, OFF: MEN - total})
