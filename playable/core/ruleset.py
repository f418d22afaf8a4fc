"""The facts that a game declares about itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from playable.core.ask import Steps
from playable.core.words import NAMES

if TYPE_CHECKING:
    from playable.core.table import Table

Readings: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class Crux:
    """A place where the witnesses can be read more than one way. The default comes first."""

    id: str
    readings: tuple[str, ...]
    # The player counts that a reading allows, where it does not allow all of the game's.
    only: Mapping[str, Sequence[int]] = field(default_factory=dict)

    def allows(self, reading: str, players: int) -> bool:
        return players in self.only.get(reading, (players,))


@dataclass(frozen=True)
class Option:
    """A number, or a yes or no, that the players agree on before they begin."""

    id: str
    label: str
    # None stands for one for each player.
    default: int | bool | None
    least: int = 0
    most: int = 1


@dataclass(frozen=True)
class Ruleset:
    """A game's module ends with one of these, named GAME."""

    id: str
    name: str
    # Plays a whole game and returns the winning seats.
    play: Callable[[Table], Steps[list[int]]]
    players: Sequence[int]
    usual_players: int
    # What a score counts, in the singular.
    unit: str
    # Every rule that an event or a refusal may name. Each has "end".
    rules: tuple[str, ...]
    cruxes: tuple[Crux, ...] = ()
    options: tuple[Option, ...] = ()
    # Scores and pots always add up to the same: nobody gains but at another's cost.
    for_counters: bool = False
    # The cards in use, for so many players under these readings.
    pack: Callable[[int, Readings], Sequence[str]] | None = None
    die_faces: int = 0
    # Writes the table as a position. A game that has one can also start from `table.start`.
    position: Callable[[Table], str] | None = None
    names: tuple[str, ...] = NAMES

    @cached_property
    def rule_ids(self) -> dict[str, str]:
        """Each rule's full id. A KeyError here means that an engine named an undeclared rule."""
        return {rule: f"{self.id}.{rule}" for rule in self.rules}
