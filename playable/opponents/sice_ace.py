"""Sice-Ace: the only choice that can arise is whom to load."""

from playable.core import View
from playable.opponents.thought import THROW, Hint, Thought
from playable.tables.sice_ace import SICE


def advise(view: View, thought: Thought) -> Hint:
    if thought.rule == "throw":
        return THROW
    if len(thought.moves) == 1 or not thought.gamester:
        return Hint(thought.moves[0], "A sice bears a man, and an ace loads one on a neighbour.")
    players = zip(view["names"], view["facts"]["men"], strict=True)
    held = {f"load {name}": men[SICE] for name, men in players}
    if view["readings"]["sice-end"] == "first-wins":
        return Hint(min(thought.moves, key=held.__getitem__), "Load whoever is nearest to winning.")
    return Hint(max(thought.moves, key=held.__getitem__), "Load whoever is likeliest to be last.")
