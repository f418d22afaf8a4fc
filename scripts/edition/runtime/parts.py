"""Which parts a game may draw, so that its table can fetch them before they are wanted."""

from collections.abc import Iterable
from importlib import import_module

from edition.runtime.imports import module_of
from playable.core.public import Part


def parts_in(files: Iterable[str]) -> list[str]:
    values = (value for file in files for value in vars(import_module(module_of(file))).values())
    return sorted({value.name for value in values if isinstance(value, Part)})
