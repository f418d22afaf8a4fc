"""What every game shares. An engine needs only the names gathered here."""

from playable.core.ask import Ask, Steps
from playable.core.errors import BadSetup, IllegalMove, MalformedMove
from playable.core.ruleset import Crux, Option, Readings, Ruleset
from playable.core.table import Pile, Table
from playable.core.view import View

__all__ = [
    "Ask",
    "BadSetup",
    "Crux",
    "IllegalMove",
    "MalformedMove",
    "Option",
    "Pile",
    "Readings",
    "Ruleset",
    "Steps",
    "Table",
    "View",
]
