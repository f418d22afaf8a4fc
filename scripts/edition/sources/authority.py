"""What a rule rests on: a passage, a page of another source, emendation, or conjecture."""

import re
from typing import Literal, NamedTuple

from edition.sources.corpus import Corpus, GameEntry


class Authority(NamedTuple):
    kind: Literal["passage", "source", "emendation", "conjecture"]
    label: str
    address: str
    passage: str | None = None
    # What the address opens, where the label does not say.
    title: str = ""


def authority(cited: str, corpus: Corpus, game: GameEntry | None = None) -> Authority | None:
    """On a game's page its own passages are cited by number alone."""
    if cited == "conjecture":
        return Authority("conjecture", "Conjecture", "method/#authorities")
    if cited == "emendation":
        return Authority("emendation", "Emendation", "method/#authorities")
    if passage := corpus.passages.get(cited):
        section = passage.section
        if game and section is game.sections[0]:
            label = f"{section.text.data.short} {passage.number}"
        else:
            label = f"{section.text.data.short}, {section.heading} {passage.number}"
        page = game.address if game and passage in game.passages else section.text.address
        return Authority("passage", label, f"{page}#{cited}", cited)
    key, _, place = cited.partition(" ")
    if source := corpus.sources.get(key):
        if pages := re.fullmatch(r"([0-9]{1,4})(?:[–-]([0-9]+))?", place):
            place = f"pp. {pages[1]}–{pages[2]}" if pages[2] else f"p. {place}"
        label = ", ".join(filter(None, [source.short, place]))
        label += "" if source.opened else " (second hand)"
        if place and (found := source.reference(int(pages[1]) if pages else 0)):
            return Authority("source", label, found.url, title=found.title)
        return Authority("source", label, f"bibliography/#{key}")
    return None


def authorities(cited: list[str], corpus: Corpus, game: GameEntry | None = None) -> list[Authority]:
    return [found for name in cited if (found := authority(name, corpus, game))]
