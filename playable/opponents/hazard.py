"""Hazard is nearly all luck: the only skill is in the main and the size of the stake."""

from playable.core import View
from playable.opponents.thought import Hint, Thought


def advise(view: View, thought: Thought) -> Hint:
    moves = thought.moves
    if moves == ["throw"]:
        return Hint("throw", "There is nothing to decide: throw.")
    if thought.rule == "main":
        if thought.gamester:
            return Hint("main 7", "Seven is the caster's best main: it wins 244 times in 495.")
        return Hint(thought.luck.pick(moves), "Any main gives nearly an even chance.")
    behind = max(view["scores"]) - view["scores"][thought.seat]
    if thought.rule == "stake":
        if behind > 10:
            return Hint(moves[-1], "You are well behind, and small stakes will not catch up.")
        return Hint(moves[0], "The odds are slightly against the caster, so stake little.")
    if behind and thought.luck.fraction() < 0.5:
        return Hint(moves[1], "The odds are exactly fair, and you have ground to make up.")
    return Hint("no bet", "The odds are exactly fair: a bet would add only risk.")
