"""Back-Gammon: as at Irish, but doublets reach twice as far."""

from playable.core import View
from playable.opponents.tables import advise_race
from playable.opponents.thought import Hint, Thought
from playable.tables.back_gammon import FOURFOLD


def advise(view: View, thought: Thought) -> Hint:
    return advise_race(view, thought, doublets=FOURFOLD)
