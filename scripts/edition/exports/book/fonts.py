"""The book's type, and the characters that it lacks."""

import re
import shutil
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont

from edition.common.cache import cached, fingerprint
from edition.runtime.packages import installed

PUBLISHER = "@expo-google-fonts"
TEXT, TITLES, SIGNS = "eb-garamond", "im-fell-english", "noto-sans-symbols-2"
FACES = {
    TEXT: ("400Regular", "400Regular_Italic", "600SemiBold", "600SemiBold_Italic"),
    TITLES: ("400Regular",),
    SIGNS: ("400Regular",),
}
# A soft hyphen; and what a phone adds to a suit sign, to ask for a picture in colour.
UNPRINTED = re.compile("[\xad\ufe00-\ufe0f]")


@cache
def font_folder() -> Path:
    packages = installed() / "node_modules" / PUBLISHER
    files = {
        f"{family}-{face}.ttf": next((packages / family / face).glob("*.ttf"))
        for family, faces in FACES.items()
        for face in faces
    }

    def prepare(folder: Path) -> None:
        for name, path in files.items():
            (shutil.copy if name.startswith(SIGNS) else _curl_apostrophe)(path, folder / name)

    key = fingerprint(Path(__file__).read_bytes(), *(path.read_bytes() for path in files.values()))
    return cached("book-fonts", key, prepare)


def _curl_apostrophe(source: Path, copy: Path) -> None:
    """So it looks as a printer's does, and is still copied and found as it was typed."""
    with TTFont(source, recalcTimestamp=False, recalcBBoxes=False) as font:
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap[ord("'")] = table.cmap[ord("’")]
        font.save(copy)


@cache
def _characters(family: str) -> frozenset[str]:
    """Those that every face of it has."""
    faces = []
    for path in font_folder().glob(f"{family}-*.ttf"):
        with TTFont(path) as font:
            faces.append(set(font.getBestCmap() or ()))
    drawn = map(chr, set.intersection(*faces))
    return frozenset(each for each in drawn if not unicodedata.category(each).startswith("C"))


def printable(text: str) -> str:
    return UNPRINTED.sub("", text)


def lacking(text: str) -> Iterator[int]:
    """The place of each character that the type cannot draw."""
    if text.isascii() and text.isprintable():
        return
    letters, signs = _characters(TEXT), _characters(SIGNS)
    before = " "
    for place, character in enumerate(text):
        if character in "\t\n" or UNPRINTED.match(character):
            continue
        if unicodedata.category(character).startswith("M"):
            # An accent must come from the same font as its letter.
            drawn = character in letters and before in letters
        else:
            drawn = character in letters or character in signs
        if not drawn:
            yield place
        before = character
