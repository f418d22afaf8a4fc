"""A decision that an engine puts to a player."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from playable.core.errors import IllegalMove, MalformedMove
from playable.core.words import listed, quoted

LONGEST_MOVE = 100
MOVES_NAMED = 20


@dataclass(slots=True)
class Ask:
    """An engine yields an Ask, and is sent back a legal move in its proper spelling."""

    seat: int
    rule: str
    prompt: str
    moves: Sequence[str]
    # Wording for the table's controls, where the move itself would say too little.
    labels: Mapping[str, str] = field(default_factory=dict)
    # Moves that a player would expect to find here, each with why it is forbidden.
    barred: Mapping[str, IllegalMove] = field(default_factory=dict)
    # Given any other words, in lower case: returns the move they make, raises IllegalMove,
    # or returns None if they mean nothing.
    judge: Callable[[str], str | None] | None = None

    def accept(self, typed: str) -> str:
        if typed in self.moves:
            return typed
        if not isinstance(typed, str) or len(typed) > LONGEST_MOVE:
            raise MalformedMove(f"A move is text of at most {LONGEST_MOVE} characters.", self.rule)
        words = " ".join(typed.lower().split())
        for move in self.moves:
            if move.lower() == words:
                return move
        if words in self.barred:
            raise self.barred[words]
        if self.judge and (judged := self.judge(words)):
            return judged
        choices = listed(self.moves[:MOVES_NAMED], "or")
        raise MalformedMove(f"{quoted(typed)} is not a move here. Try {choices}.", self.rule)


T = TypeVar("T")
Steps: TypeAlias = Generator[Ask, str, T]
