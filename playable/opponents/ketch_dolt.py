"""Ketch-dolt: the gamester is one of those who will never be dolted; the novice is not."""

from playable.core import View
from playable.opponents.tables import advise_home_bearing
from playable.opponents.thought import THROW, Hint, Thought

# The novice overlooks one man in so many that should be drawn. The page states this rate.
LAPSE = 50


def advise(view: View, thought: Thought) -> Hint:
    if thought.rule == "throw":
        return THROW
    if thought.rule == "move":
        return advise_home_bearing(view, thought)
    draws = [move for move in thought.moves if move.startswith("draw")]
    if not draws:
        return Hint(thought.moves[-1], "There is no man to draw, so take one from the heap.")
    careless = draws[0].replace("draw ", "heap/")
    if not thought.gamester and careless in thought.moves and not thought.luck.below(LAPSE):
        return Hint(careless, "The heap is nearest to hand.")
    return Hint(draws[0], "The adversary has a man on that point: draw it, or be dolted.")
