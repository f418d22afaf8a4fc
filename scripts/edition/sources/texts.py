"""Divides a transcription into passages, which together are the whole of it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Protocol, TypeVar

from edition.common.problems import unknown
from edition.sources.datafile import DataFile
from edition.sources.openings import cut_at_openings, find_words
from edition.sources.schema import Note, TextData, Work


@dataclass(eq=False)
class Passage:
    id: str
    number: int
    section: "Section"
    # Exactly as in the source, with the white space that follows.
    words: str
    is_table: bool
    # What it is, if no game plays it.
    unplayed: str = ""
    # Our drawing of the coat of arms that it blazons.
    arms: str = ""
    notes: list[Note] = field(default_factory=list)
    # Its opening words in the text's file, which is where a fault in it is reported.
    opening: str = ""

    @property
    def address(self) -> str:
        return f"{self.section.text.address}#{self.id}"


@dataclass(eq=False)
class Section:
    id: str
    heading: str
    text: "Text"
    work: Work
    passages: list[Passage] = field(default_factory=list)

    @property
    def paragraphs(self) -> list[list[Passage]]:
        """The passages, grouped as the lines of the source group them."""
        groups: list[list[Passage]] = [[]]
        for passage in self.passages:
            groups[-1].append(passage)
            if "\n" in passage.words:
                groups.append([])
        return [group for group in groups if group]


@dataclass(eq=False)
class Text:
    id: str
    data: TextData
    file: DataFile
    sections: list[Section] = field(default_factory=list)

    @property
    def address(self) -> str:
        return f"texts/{self.id}/"

    @property
    def passages(self) -> list[Passage]:
        return [passage for section in self.sections for passage in section.passages]


@cache
def phrase_pattern(spelling: str) -> re.Pattern[str]:
    """In `winneth the _end_`, the phrase is sought and the underscored word is meant."""
    parts = spelling.split("_")
    before, word, after = parts if len(parts) == 3 else ("", spelling, "")
    return re.compile(
        rf"(?<!\w){re.escape(before)}({re.escape(word)}){re.escape(after)}(?!\w)", re.IGNORECASE
    )


class Span(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


S = TypeVar("S", bound=Span)


def overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def runs(words: str, spans: Iterable[S], start: int, end: int) -> Iterator[tuple[str, S | None]]:
    """Cut words[start:end] at the ordered spans that lie within it."""
    for span in spans:
        if start <= span.start and span.end <= end:
            yield words[start : span.start], None
            yield words[span.start : span.end], span
            start = span.end
    yield words[start:end], None


def divide(text_id: str, source: str, data: TextData, file: DataFile) -> Text:
    text = Text(text_id, data, file)
    for entry in data.sections:
        work = entry.work or _printing(data, entry.date or data.work.date)
        section = Section(entry.id, entry.heading, text, work)
        text.sections.append(section)
        marked = (entry.tables, entry.unplayed, entry.arms)
        for number in set().union(*marked) - set(entry.passages):
            listed = next(each for each in marked if number in each)
            file.fault(listed, f"{entry.id} has no passage {number}, but lists one.")
        for number, opening in entry.passages.items():
            passage = Passage(f"{entry.id}-{number}", number, section, "", number in entry.tables)
            passage.unplayed, passage.opening = entry.unplayed.get(number, ""), opening
            passage.arms = entry.arms.get(number, "")
            section.passages.append(passage)
    openings = [passage.opening for passage in text.passages]
    words = cut_at_openings(openings, source, f"{text_id}.txt", file)
    for passage, its_words in zip(text.passages, words, strict=False):
        passage.words = its_words
    for date in set(data.transcribed) - {section.work.date for section in text.sections}:
        file.fault(date, f"No section has the date {date}.")
    return text


def _printing(data: TextData, date: str) -> Work:
    transcribers = data.transcribed.get(date, data.work.transcribers)
    return data.work.model_copy(update={"date": date, "transcribers": transcribers})


def place_notes(text: Text) -> None:
    file, passages = text.file, {passage.id: passage for passage in text.passages}
    for note in text.data.notes:
        if note.at not in passages:
            file.fault(note.at, unknown("passage", note.at, passages))
        elif not find_words(note.found, passages[note.at].words):
            file.fault(note.found, f"“{note.found}” is not in {note.at}. Is it spelt as there?")
        elif not (note.read or note.says):
            file.fault(note, "This note is empty. Give what to `read`, what it `says`, or both.")
        elif any(other.found == note.found for other in passages[note.at].notes):
            file.fault(note.found, f"{note.at} has two notes on “{note.found}”. Make them one.")
        else:
            passages[note.at].notes.append(note)
