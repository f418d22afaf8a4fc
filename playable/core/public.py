"""Typed names for what an engine makes public. Each value is made of JSON's own types."""

from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from playable.core.table import Table
from playable.core.view import View

T = TypeVar("T")


@dataclass(frozen=True)
class Facts(Generic[T]):
    """What any attentive player would know of one topic, for rules and opponents to reason from."""

    topic: str
    # Whether it outlasts a deal.
    lasting: bool = False

    def set(self, table: Table, facts: T) -> T:
        if self.lasting:
            table.lasting.add(self.topic)
        table.facts[self.topic] = facts
        return facts

    def on(self, table: Table) -> T:
        # Not `cast`, which is a call: engines come here at every move.
        facts: T = table.facts[self.topic]
        return facts

    def seen_in(self, view: View) -> T:
        return cast("T", view["facts"][self.topic])

    def if_on(self, table: Table) -> T | None:
        """For a topic that a game may lack, or not yet have come to."""
        return table.facts.get(self.topic)

    def if_seen_in(self, view: View) -> T | None:
        return cast("T | None", view["facts"].get(self.topic))


@dataclass(frozen=True)
class Part(Generic[T]):
    """Equipment that the page draws, named after the script that draws it.

    It cannot be read back from the table, so that no rule can depend on a drawing.
    """

    name: str

    def draw(self, table: Table, drawing: T) -> None:
        table.parts[self.name] = drawing

    def clear(self, table: Table) -> None:
        table.parts.pop(self.name, None)

    def seen_in(self, view: View) -> T:
        return cast("T", view["parts"][self.name])

    def if_seen_in(self, view: View) -> T | None:
        return cast("T | None", view["parts"].get(self.name))
