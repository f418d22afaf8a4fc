"""Showing Back-Gammon."""

from playable.display.common.tables import at_tables
from playable.display.irish import RACE

SHOWING = at_tables(RACE, {"off-with-doublets": "Doublets!", "back-gammon": "Gammon!"})
