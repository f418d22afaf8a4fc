"""Holme's games beside Cotton's chapters, each in its own order."""

from collections.abc import Iterator
from typing import NamedTuple

from edition.sources.bibliography import Chapter
from edition.sources.corpus import Corpus
from edition.sources.relations import pages_in
from edition.study.findings import Study


class Placed(NamedTuple):
    title: str
    address: str
    # Cotton's, if he has the game.
    chapter: Chapter | None
    at_cards: bool
    only_named: bool = False


class Order(NamedTuple):
    holme: list[Placed]
    cotton: list[Chapter]

    @property
    def lines(self) -> list[tuple[float, float, bool]]:
        """From the middle of each game's row to its chapter's, and whether it is only named."""
        return [
            (row + 0.5, self.cotton.index(game.chapter) + 0.5, game.only_named)
            for row, game in enumerate(self.holme)
            if game.chapter
        ]


def orders(study: Study, corpus: Corpus) -> tuple[Order, Order]:
    """The card games, against all of Cotton's chapters on cards; and the other games."""
    games, chapters = list(_holmes_order(study, corpus)), corpus.sources["cotton"].chapters
    cards = [game for game in games if game.at_cards]
    others = [game for game in games if not game.at_cards]
    used = [chapters.index(game.chapter) for game in cards if game.chapter]
    elsewhere = [chapter for chapter in chapters if chapter in (game.chapter for game in others)]
    return Order(cards, chapters[min(used) : max(used) + 1]), Order(others, elsewhere)


def _holmes_order(study: Study, corpus: Corpus) -> Iterator[Placed]:
    def chapter_of(cited: list[str]) -> Chapter | None:
        chapters, chief = corpus.sources["cotton"].chapters, pages_in(cited)[:1]
        return next((c for c in chapters for page in chief if c.first <= page <= c.last), None)

    for section, findings in study.sections.items():
        traced = [finding for finding in findings if finding.pages]
        listed = [
            (finding.passage.words.index(game.found), name, game)
            for finding in traced
            for name, game in corpus.named_games.items()
            if game.passage == finding.passage.id
        ]
        for _, name, game in sorted(listed):
            address = f"games/only-named/#{name}"
            yield Placed(game.title, address, chapter_of(game.sources), True, only_named=True)
        for described in () if listed else corpus.games_of(section)[:1]:
            chapter = chapter_of(traced[0].cited if traced else [])
            at_cards = described.data.family == "cards"
            yield Placed(section.heading, described.address, chapter, at_cards)
