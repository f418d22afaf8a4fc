"""Finds where each passage begins. Opening words must leave no doubt of that."""

import re
from itertools import pairwise

from edition.sources.datafile import DataFile


def find_words(words: str, within: str, start: int = 0) -> re.Match[str] | None:
    """Whole words only, so that “our cards” is not found in “four cards”."""
    return re.compile(rf"(?<!\w){re.escape(words)}(?!\w)").search(within, start)


def cut_at_openings(openings: list[str], source: str, name: str, file: DataFile) -> list[str]:
    """The words of each passage, or nothing if one cannot be found."""
    starts: list[int] = []
    for before, opening in pairwise(["", *openings]):
        after = starts[-1] + 1 if starts else 0
        if not (found := find_words(opening, source, after)):
            file.fault(opening, _not_found(opening, before, source, after, name))
            return []
        if not starts and found.start():
            file.fault(opening, f"The words of {name} before this are in no passage.")
        starts.append(found.start())
    spans = list(pairwise([*starts, len(source)]))
    # The first passage can only begin at the beginning.
    for opening, (start, end) in list(zip(openings, spans, strict=True))[1:]:
        if (again := find_words(opening, source, start + 1)) and again.start() < end:
            places = f"{_place(source, start)}, and again {_place(source, again.start())}"
            advice = "so it may match too early. Give more of the opening words."
            file.fault(opening, f"“{opening}” is in {name} {places}, {advice}")
    return [source[start:end] for start, end in spans]


def _line(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1


def _place(source: str, offset: int) -> str:
    return f"on line {_line(source, offset)} (“{' '.join(source[offset:].split(None, 8)[:8])}…”)"


def _not_found(opening: str, before: str, source: str, after: int, name: str) -> str:
    message = f"“{opening}” is not in {name} after the last passage."
    letters = re.findall(r"\w+", opening)
    if alike := letters and re.compile(r"\W+".join(letters), re.I).search(source, after):
        return f"{message} Line {_line(source, alike.start())} has “{alike[0]}”."
    if earlier := find_words(opening, source):
        last = f"but that passage, “{before}”, begins only on line {_line(source, after)}"
        return f"{message} It is on line {_line(source, earlier.start())}, {last}. Mend either."
    return message
