"""Irish: weigh each play against the throws that could answer it."""

from playable.core import View
from playable.opponents.tables import advise_race
from playable.opponents.thought import Hint, Thought


def advise(view: View, thought: Thought) -> Hint:
    return advise_race(view, thought, doublets=2)
