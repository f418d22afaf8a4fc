"""The shape of the files in sources/cotton/, which say how Holme's passages stand to Cotton."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import Field

from edition.sources.forms import shaped
from edition.sources.schema import Data, Id, Words

RELATIONS_FILE = "sources/cotton/relations.yml"
SECOND_FILE = "sources/cotton/second-labelling.yml"
OVERLAP_FILE = "sources/cotton/overlap.json"
PAGES = r"([0-9]{1,4})(?:[–-]([0-9]{1,4}))?"

Pages = Annotated[str, shaped(PAGES, "should be a page or pages, like 91 or 94-95")]
Kind = Literal["copied", "abridged", "altered", "own"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Relation(Data):
    relation: Kind
    # Cotton's, the chief first.
    pages: list[Pages] = Field(default_factory=list)
    changed: Words


class Overlap(Data):
    """What `edition overlap` found of one passage in Cotton, in words."""

    words: int
    # How many lie in a run that he has too.
    shared: int
    # The longest such run, and his page on which it starts.
    run: int
    page: int | None


class Overlaps(Data):
    passages: dict[Id, Overlap] = Field(default_factory=dict)


def page_range(pages: str) -> range:
    """Of "95" or "92-93". Other words give none."""
    span = re.fullmatch(PAGES, pages)
    return range(int(span[1]), int(span[2] or span[1]) + 1) if span else range(0)


def pages_in(authorities: Iterable[str]) -> list[int]:
    """Each page of Cotton's that these cite."""
    his = (name.removeprefix("cotton ") for name in authorities if name.startswith("cotton "))
    return list(dict.fromkeys(page for pages in his for page in page_range(pages)))
