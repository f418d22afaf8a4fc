"""What an opponent is given to think with, and what it gives back."""

from typing import NamedTuple

from playable.core.chance import Luck


class Thought(NamedTuple):
    seat: int
    # The rule under which the move is asked for, without the game's id.
    rule: str
    moves: list[str]
    # A gamester looks ahead; a novice goes by rule of thumb.
    gamester: bool
    luck: Luck


class Hint(NamedTuple):
    move: str
    reason: str
