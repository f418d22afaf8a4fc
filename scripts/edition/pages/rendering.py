"""Renders a template for a given address, with the links and markup that templates use."""

import posixpath
import sys
from collections.abc import Callable, Container
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.bccache import BytecodeCache, FileSystemBytecodeCache
from jinja2.filters import FILTERS
from markupsafe import Markup

from edition.common.cache import cached, fingerprint
from edition.diagrams import draw, pack
from edition.diagrams.boards import boards
from edition.pages.choosing import (
    SECONDS_A_MOVE,
    for_beginners,
    game_facets,
    profiles_of,
    titles_of,
)
from edition.pages.collation import add_collation
from edition.pages.crux_kinds import CRUX_KINDS, silence, why_chosen
from edition.pages.effects import effect_in_words, number
from edition.pages.filters import style_without_scripts
from edition.pages.passages import first_uses, passage_html, shared_spans
from edition.pages.prose_html import ProseHtml, red_suits
from edition.pages.standing import sources_of, standing
from edition.pages.teaching import catalogue
from edition.pages.variants import SheetVariants
from edition.play.exact import EXACT
from edition.runtime.styles import TEMPLATES
from edition.sources.authority import authorities
from edition.sources.citation import TITLE, Imprint, passage_works
from edition.sources.corpus import Corpus
from edition.sources.coverage import played_passages, rule_counts
from edition.sources.names import in_a_sentence
from edition.sources.prose import first_sentence, plain, quoted
from edition.sources.texts import Passage
from edition.study.descent import stemma
from edition.study.findings import Study
from edition.study.orders import orders
from edition.study.page_index import page_index
from edition.study.parallels import Parallels
from playable.reckoner import form_of

FAMILIES = {
    "cards": "Cards",
    "dice": "Dice and sticks",
    "tables": "Tables",
    "chess": "Chess",
    "balls": "Ball games",
}


def player_counts(players: list[int]) -> str:
    if len(players) > 2 and players == list(range(players[0], players[-1] + 1)):
        return f"{players[0]}–{players[-1]} players"
    return f"{' or '.join(map(str, players))} players"


def _for_each_page(make: Callable[..., Any]) -> Callable[..., Any]:
    """Otherwise Jinja works out a filter of a constant once, as it compiles the template."""
    return pass_context(lambda _, *given, **named: make(*given, **named))


def _compiled_templates(jinja: Environment) -> BytecodeCache:
    def compile_all(folder: Path) -> None:
        compiler = jinja.overlay(bytecode_cache=FileSystemBytecodeCache(str(folder)))
        for name in compiler.list_templates(["html"]):
            compiler.get_template(name)

    # This file has the settings, and Jinja knows a compiled template by its whole path.
    files = [Path(__file__), *sorted(TEMPLATES.rglob("*.html"))]
    key = fingerprint(version("jinja2"), sys.version, __file__, *map(Path.read_bytes, files))
    return FileSystemBytecodeCache(str(cached("templates", key, compile_all)))


class Renderer:
    def __init__(self, corpus: Corpus, imprint: Imprint) -> None:
        self._corpus = corpus
        self._address = ""
        self._linked: set[str] = set()
        self._study = Study(corpus)
        prose = ProseHtml(corpus, self._term_address)
        self._jinja = Environment(
            loader=PackageLoader("edition.pages"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.filters.update(
            authorities=lambda cited, game=None: authorities(cited, corpus, game),
            first_sentence=first_sentence,
            inline=prose.inline,
            number=number,
            paragraphs=prose.paragraphs,
            people=in_a_sentence,
            plain=plain,
            quoted=quoted,
            red_suits=red_suits,
            sources_of=lambda game: sources_of(game, corpus),
            standing=lambda rule, game: standing(rule, game, corpus),
            player_counts=player_counts,
            url=self._url,
            words=self._words,
        )
        add_collation(self._jinja, corpus)
        for name, ours in self._jinja.filters.items():
            if ours is not FILTERS.get(name):
                self._jinja.filters[name] = _for_each_page(ours)
        self._jinja.bytecode_cache = _compiled_templates(self._jinja)
        self._jinja.globals.update(
            boards=boards,
            card=lambda name: Markup(pack.card(name, self._url)),
            catalogue=catalogue,
            first_uses=partial(first_uses, corpus),
            suit_shapes=lambda: Markup(pack.suit_shapes()),
            citable=partial(passage_works, corpus),
            corpus=corpus,
            crux_kinds=CRUX_KINDS,
            draw=lambda game, diagram: draw(game, diagram, self._term_address),
            edition_title=TITLE,
            effect_in_words=effect_in_words,
            exact=EXACT,
            families=FAMILIES,
            for_beginners=for_beginners,
            game_facets=game_facets,
            imprint=imprint,
            orders=orders,
            page_index=page_index,
            parallels=Parallels(corpus),
            played_passages=played_passages,
            profiles_of=profiles_of,
            reckoner_form=form_of,
            rule_counts=rule_counts,
            seconds_a_move=SECONDS_A_MOVE,
            sheet_variants=SheetVariants,
            silence=partial(silence, corpus=corpus),
            term_address=self._term_address,
            titles_of=titles_of,
            stemma=stemma,
            study=self._study,
            style_without_scripts=style_without_scripts,
            why_chosen=partial(why_chosen, corpus=corpus),
        )

    def render(self, template: str, address: str, **values: Any) -> str:
        """A template's HTML, followed by the definitions of the terms that it links."""
        self._address, self._linked = address, set()
        html = self._jinja.get_template(f"{template}.html").render(values)
        terms = sorted(self._linked)
        return html + self._jinja.get_template("definitions.html").render(terms=terms)

    def _url(self, target: str) -> str:
        if "://" in target:
            return target
        path, mark, anchor = target.partition("#")
        if path == self._address and anchor:
            return mark + anchor
        relative = posixpath.relpath(f"/{path}", f"/{self._address}")
        return relative + ("/" if path.endswith("/") or not path else "") + mark + anchor

    def _term_address(self, term: str) -> str:
        self._linked.add(term)
        return self._url(f"glossary/{term}/")

    def _words(
        self,
        passage: Passage,
        only: str | None = None,
        among: Container[tuple[str, int]] | None = None,
    ) -> Markup:
        """With links for `only` one term, or for those that begin at a place `among` these."""
        terms = [
            found
            for found in self._corpus.occurrences[passage.id]
            if only in (None, found.term) and (among is None or (passage.id, found.start) in among)
        ]
        shared = [span for found in self._study.of([passage]) for span in shared_spans(found)]
        changes = self._corpus.changes[passage.id]
        return passage_html(passage, terms, changes, self._term_address, shared)
