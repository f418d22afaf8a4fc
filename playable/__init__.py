"""The games of Tib & Tom. Every event and every refusal names the rule behind it."""

from playable.core.catalogue import games
from playable.core.errors import BadRecord, BadSetup, IllegalMove, MalformedMove
from playable.core.game import Game, new_game, replay
from playable.core.table import Event
from playable.core.version import VERSION as __version__
from playable.opponents import Hint, choose, hint
from playable.reckoner import Reckoning, reckon

__all__ = [
    "BadRecord",
    "BadSetup",
    "Event",
    "Game",
    "Hint",
    "IllegalMove",
    "MalformedMove",
    "Reckoning",
    "__version__",
    "choose",
    "games",
    "hint",
    "new_game",
    "reckon",
    "replay",
]
