"""Noddy: there is nothing to choose but the play to thirty-one."""

from playable.cards.noddy import count, tariff
from playable.core import View
from playable.opponents.pegging import advise_play
from playable.opponents.thought import Hint, Thought


def advise(view: View, thought: Thought) -> Hint:
    return advise_play(view, thought, tariff(view["readings"]), count)
