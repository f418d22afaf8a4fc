"""The pages that are made from sources/, as plain HTML that any site builder could wrap."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from edition.authority import authorities
from edition.citation import passage_works
from edition.corpus import Corpus
from edition.coverage import played_passages, rule_counts
from edition.diagrams import draw
from edition.effects import effect_in_words, number
from edition.exact import EXACT
from edition.passages import passage_html
from edition.prose import Prose, plain
from edition.table_setup import table_setup
from edition.texts import Passage, Text
from playable.reckoner import form_of

FAMILIES = {
    "cards": "Cards",
    "dice": "Dice and sticks",
    "tables": "Tables",
    "chess": "Chess",
    "balls": "Ball games",
}


class Page(NamedTuple):
    address: str
    title: str
    description: str
    html: str
    # Its own stylesheets and scripts, under assets/.
    assets: tuple[str, ...] = ()
    # The text, if the page is a transcription rather than our commentary.
    text: Text | None = None


def player_counts(players: list[int]) -> str:
    if len(players) > 2 and players == list(range(players[0], players[-1] + 1)):
        return f"{players[0]}–{players[-1]} players"
    return f"{' or '.join(map(str, players))} players"


class Pages:
    def __init__(self, corpus: Corpus, runtime: dict[str, Any]) -> None:
        self._corpus = corpus
        self._runtime = runtime
        self._address = ""
        self._linked: set[str] = set()
        self._prose = Prose(self._term_address, corpus.sources["cotton"].url)
        self._jinja = Environment(
            loader=PackageLoader("edition"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._jinja.filters.update(
            url=self._url,
            inline=self._prose.inline,
            paragraphs=self._prose.paragraphs,
            plain=plain,
            words=self._words,
            player_counts=player_counts,
            authorities=lambda cited, game=None: authorities(cited, corpus, game),
        )
        self._jinja.globals.update(
            corpus=corpus, families=FAMILIES, citable=passage_works, reckoner_form=form_of
        )
        self._jinja.filters["number"] = number
        self._jinja.globals.update(
            effect_in_words=effect_in_words,
            exact=EXACT,
            played_passages=played_passages,
            rule_counts=rule_counts,
        )
        self._jinja.globals["draw"] = lambda game, diagram: draw(game, diagram, self._term_address)

    def __iter__(self) -> Iterator[Page]:
        yield self._page("games/", "Games", "All the games of the edition.", "games")
        yield self._page("texts/", "Texts", "The transcriptions, whole.", "texts")
        yield self._page("bibliography/", "Bibliography", "The sources cited.", "bibliography")
        yield self._page("coverage/", "Coverage", "Every passage accounted for.", "coverage")
        yield self._page("cruxes/", "Cruxes", "Where the witnesses differ.", "cruxes")
        yield self._page("games/only-named/", "Games only named", "Games without rules.", "named")
        for text in self._corpus.texts:
            page = self._page(text.address, text.data.title, text.data.credit, "text", text=text)
            yield page._replace(text=text)
        for game in self._corpus.games.values():
            setup = game.engine and table_setup(game, game.engine, self._corpus, self._runtime)
            data = game.data
            page = self._page(
                game.address, data.title, data.summary, "game", game=game, setup=setup
            )
            assets = (
                "styles/table.css",
                "styles/cloth.css",
                "styles/cards.css",
                "styles/crowd.css",
                "table/main.js",
            )
            yield page._replace(assets=assets if setup else ())
        yield from self._glossary()

    def fragment(self, template: str, address: str, **values: Any) -> str:
        """A template's HTML, followed by the definitions of the terms that it links."""
        self._address, self._linked = address, set()
        html = self._jinja.get_template(f"{template}.html").render(values)
        terms = sorted(self._linked)
        return html + self._jinja.get_template("definitions.html").render(terms=terms)

    def _glossary(self) -> Iterator[Page]:
        corpus = self._corpus
        uses: dict[str, dict[Passage, list[str]]] = defaultdict(lambda: defaultdict(list))
        for passage in corpus.passages.values():
            for found in corpus.occurrences[passage.id]:
                uses[found.term][passage].append(passage.words[found.start : found.end])
        spellings = {
            term: list({s.lower(): s for found in uses[term].values() for s in found}.values())
            for term in corpus.terms
        }
        about = "Every term of art in the texts."
        yield self._page("glossary/", "Glossary", about, "glossary", spellings=spellings)
        for term_id, term in corpus.terms.items():
            games = [
                game
                for game in corpus.games.values()
                if game.id in term.games or not uses[term_id].keys().isdisjoint(game.passages)
            ]
            yield self._page(
                f"glossary/{term_id}/",
                f"{term.term} ({term.sense})" if term.sense else term.term,
                term.means,
                "term",
                id=term_id,
                term=term,
                spellings=spellings[term_id],
                passages=list(uses[term_id]),
                games=games,
            )

    def _page(self, address: str, title: str, about: str, template: str, **values: Any) -> Page:
        return Page(address, title, plain(about), self.fragment(template, address, **values))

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

    def _words(self, passage: Passage, only: str | None = None) -> Markup:
        terms = [t for t in self._corpus.occurrences[passage.id] if only in (None, t.term)]
        return passage_html(passage, terms, self._corpus.changes[passage.id], self._term_address)
