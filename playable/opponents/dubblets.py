"""Dubblets: the dice decide nearly everything, but doublets leave a choice of men."""

from playable.core import View
from playable.opponents.tables import THROW, advise_home_bearing
from playable.opponents.thought import Hint, Thought


def advise(view: View, thought: Thought) -> Hint:
    if thought.rule == "throw":
        return THROW
    if thought.rule == "move":
        return advise_home_bearing(view, thought)
    if not thought.gamester:
        return Hint(thought.moves[0], "One man will do as well as another.")
    if thought.rule == "lay-down":
        piled = view["facts"]["piled"][thought.seat]
        move = max(thought.moves, key=lambda move: piled[int(move.removeprefix("lay "))])
        return Hint(move, "Lay down from the tallest pile, so that more faces stay useful.")
    if view["readings"]["dubblets-bearing"] == "exact":
        men = view["facts"]["men"][thought.seat]
        move = max(thought.moves, key=lambda move: men[int(move.removesuffix("/off"))])
        return Hint(move, "Bear from the fullest point, so that more faces stay useful.")
    return Hint(max(thought.moves), "Bear from the highest point, which the dice clear slowest.")
