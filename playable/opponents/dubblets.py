"""Dubblets: the dice decide nearly everything, but doublets leave a choice of men."""

from playable.core import View
from playable.opponents.tables import advise_home_bearing
from playable.opponents.thought import THROW, Hint, Thought


def advise(view: View, thought: Thought) -> Hint:
    if thought.rule == "throw":
        return THROW
    if thought.rule == "move":
        return advise_home_bearing(view, thought)
    if not thought.gamester:
        return Hint(thought.moves[0], "One man will do as well as another.")
    if thought.rule == "lay-down":
        mine, theirs = (view["facts"]["piled"][seat] for seat in (thought.seat, 1 - thought.seat))
        points = {int(move.removeprefix("lay ")): move for move in thought.moves}
        # Where the adversary has none left to lay, their dice will lay ours down for us.
        point = max(points, key=lambda point: (mine[point], theirs[point] > 0))
        return Hint(
            points[point], "Lay down from the tallest pile, so that more faces stay useful."
        )
    if view["readings"]["dubblets-bearing"] == "exact":
        men = view["facts"]["men"][thought.seat]
        move = max(thought.moves, key=lambda move: men[int(move.partition("/")[0])])
        return Hint(move, "Bear from the fullest point, so that more faces stay useful.")
    return Hint(max(thought.moves), "Bear from the highest point, which the dice clear slowest.")
