"""Modern spelling and emendations, as changes to single words of a passage."""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from edition.sources.openings import find_words
from edition.sources.schema import Note
from edition.sources.texts import Passage, overlap, phrase_pattern

WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")


class Change(NamedTuple):
    start: int
    end: int
    modern: str
    # For an emendation, the reading in the text's own spelling.
    read: str | None = None

    @property
    def emended(self) -> bool:
        return self.read is not None


class Speller:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._words = {old.lower(): new for old, new in spellings.items() if "_" not in old}
        self._phrases = {old: new for old, new in spellings.items() if "_" in old}

    def changes(self, passage: Passage) -> list[Change]:
        """In order, never overlapping: an emendation displaces a phrase, and a phrase a word."""
        text = passage.words
        kept = [change for note in passage.notes for change in self._emendations(text, note)]
        respelt = [
            Change(*found.span(1), _cased_like(found[1], new))
            for phrase, new in self._phrases.items()
            for found in phrase_pattern(phrase).finditer(text)
        ]
        respelt += [Change(*word.span(), self._modern(word)) for word in WORD.finditer(text)]
        for new in respelt:
            if not any(overlap(old, new) for old in kept):
                kept.append(new)
        # A phrase that is respelt as itself has only served to keep its words as they are.
        return sorted(c for c in kept if c.emended or c.modern != text[c.start : c.end])

    def _modern(self, word: re.Match[str]) -> str:
        return _cased_like(word[0], self._words.get(word[0].lower(), word[0]))

    def _emendations(self, text: str, note: Note) -> Iterator[Change]:
        found = find_words(note.found, text)
        if not (found and note.read.strip()):
            return
        tokens = list(re.compile(r"\S+").finditer(text, *found.span()))
        becomes = _aligned(note.found.split(), note.read.split())
        # A word struck out is emended together with its neighbour, so that there is a word to mark.
        firsts = [place for place, read in enumerate(becomes) if read]
        bounds = pairwise([0, *firsts[1:], len(tokens)])
        for (first, after), read in zip(bounds, filter(None, becomes), strict=True):
            start, end = tokens[first].start(), tokens[after - 1].end()
            if read != text[start:end]:
                yield Change(start, end, WORD.sub(self._modern, read), read)


def _aligned(found: list[str], read: list[str]) -> list[str]:
    """What each word found becomes: itself, other words, or nothing."""
    becomes: list[list[str]] = [[] for _ in found]
    for _, start, end, first, last in SequenceMatcher(None, found, read).get_opcodes():
        for place, word in enumerate(read[first:last], start):
            # Words left over join the last that they replace, or the one before them.
            becomes[max(0, min(place, end - 1))].append(word)
    return [" ".join(words) for words in becomes]


def _cased_like(old: str, new: str) -> str:
    return new[:1].upper() + new[1:] if old[0].isupper() else new
