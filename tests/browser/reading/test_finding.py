"""What search finds, and in what order. These need no browser."""

import json
import re
from collections import Counter, defaultdict

import pytest

from edition.pages.search_index import SEARCH_INDEX
from edition.sources.texts import runs
from support.live import CORPUS
from support.searching import ask, marks, places

RUN = 5


def as_transcribed(passage):
    return passage.words


def in_modern_spelling(passage):
    cut = runs(passage.words, CORPUS.changes[passage.id], 0, len(passage.words))
    return "".join(change.modern if change else words for words, change in cut)


def letters(words):
    return re.sub(r"[\W_]", "", words.lower())


def phrases_of_their_own(spelt):
    """For each passage that has any: five words running that no other has, and the commonest."""
    words = {name: spelt(passage).split() for name, passage in CORPUS.passages.items()}
    words = {name: list(filter(letters, found)) for name, found in words.items()}
    uses = Counter(letters(word) for found in words.values() for word in found)
    whole = "|".join(letters("".join(found)) for found in words.values())

    def rarity(phrase):
        return -min(uses[letters(word)] for word in phrase)

    for name, found in words.items():
        phrases = sorted((found[at : at + RUN] for at in range(len(found) - RUN + 1)), key=rarity)
        own = letters("".join(found))
        for phrase in map(" ".join, phrases):
            if whole.count(letters(phrase)) == own.count(letters(phrase)):
                yield name, phrase
                break


@pytest.mark.parametrize("spelt", [as_transcribed, in_modern_spelling])
def test_five_words_running_find_their_passage(served, spelt):
    wanted = dict(phrases_of_their_own(spelt))
    assert len(wanted) > 0.85 * len(CORPUS.passages)
    found = ask(served / SEARCH_INDEX, wanted.values())
    missed = {
        name: phrase
        for name, phrase in wanted.items()
        if not any(hit["place"].endswith(f"#{name}") for hit in found[phrase][:3])
    }
    assert missed == {}


def test_every_name_alias_and_headword_finds_its_own_page_first(served):
    named = [(n, f"glossary/{id}/") for id, t in CORPUS.terms.items() for n in (t.term, *t.aliases)]
    for game in CORPUS.games.values():
        names = (game.data.title, game.data.also, *CORPUS.aliases.get(game.id, []))
        named += [(name, game.address) for name in names if name]
    for id, entry in CORPUS.named_games.items():
        game = CORPUS.game_for_entry(id)
        pages = [f"games/only-named/#{id}", *([game.address] if game else [])]
        named += [(n, page) for n in (entry.title, entry.found, *entry.aliases) for page in pages]
    # Pages that share a name come first together.
    sharing = defaultdict(set)
    for name, page in named:
        sharing[letters(name)].add(page)
    found = ask(served / SEARCH_INDEX, (name for name, _ in named))
    missed = [
        (name, page)
        for name, page in named
        if page not in places(found[name])[: len(sharing[letters(name)])]
    ]
    assert missed == []
    games = CORPUS.games.values()
    assert [g.id for g in games if found[g.data.title][0]["place"] != g.address] == []


FIRST = {
    "you win neuer a card": "games/lanterloo/#holme-lanterloo-3",
    "“You win never a card”": "games/lanterloo/#holme-lanterloo-3",
    "you win neuer a ca": "games/lanterloo/#holme-lanterloo-3",
    "queen of hearts": "games/noddy/#holme-noddy-3",
    "gleek:": "games/gleek/",
    "glee": "games/gleek/",
    "gleek tib": "games/gleek/#gleek.tib",
    "codille": "glossary/codillio/",
    "retourne": "glossary/retourne/",
    "Gama’giwe’binigowin": "games/snake-game/",
    "gamagiwebinigowin": "games/snake-game/",
    "Tibb": "glossary/tib/",
    "purtaunte": "glossary/pair-taunt/",
    "scholar's mate": "glossary/scholars-mate/",
}


def test_what_readers_type(served):
    found = ask(served / SEARCH_INDEX, FIRST)
    assert {typed: hits[0]["place"] for typed, hits in found.items()} == FIRST
    assert marks(found["“You win never a card”"][0]["excerpt"]) == ["you win neuer a card"]
    assert "glossary/countenance/" in places(found["queen of hearts"])


LONG = "Much comes before. " * 30
ENTRIES = {
    "scattered": ("rule", ["A card is led. You never pass. To win is all."]),
    "phrase": ("manual", [f"{LONG}Here you win never a card at all. {LONG}"]),
    "holme": (
        "passage",
        ["if you win ", ["neuer", "never"], " a card, ", ["tell", "till"], " ten"],
    ),
    "most": ("rule", ["You win a card."]),
    "french": ("game", ["Not trictrac, nor back-gammon, nor a brélan."]),
    "ombre": ("rule", ["It is codillio, and the Knaves are void."]),
    "telling": ("rule", ["Do not tell."]),
}
FOUND = {
    "you win never a card": ["holme", "phrase", "scattered"],
    "neuer you": ["holme", "phrase", "scattered"],
    "win zebra": [],
    "wi card": [],
    "trictr": ["french"],
    "trictr ": [],
    "tric-trac": ["french"],
    "tric trac": ["french"],
    "backgammon": ["french"],
    "BRELAN": ["french"],
    "bre\u0301lan": ["french"],
    "codille": ["ombre"],
    "knaue are": ["ombre"],
    # One spelling of Holme's does not make two of our words the same.
    "till": ["holme"],
    "<b>(*": [],
    "constructor": [],
}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    entries = [
        {"address": f"page/#{name}", "kind": kind, "title": "Title", "words": words}
        for name, (kind, words) in ENTRIES.items()
    ]
    index = tmp_path_factory.mktemp("search") / "entries.json"
    spellings = [["tell", "till"], ["codille", "codillio"]]
    index.write_text(json.dumps({"spellings": spellings, "entries": entries}))
    return ask(index, [*FOUND, "", " :- "])


@pytest.mark.parametrize("typed", FOUND)
def test_a_hit_has_all_the_words_in_some_spelling(found, typed):
    assert sorted(places(found[typed])) == [f"page/#{name}" for name in FOUND[typed]]


def test_the_text_comes_first_and_then_any_other_whole_phrase(found):
    assert places(found["you win never a card"]) == [
        "page/#holme",
        "page/#phrase",
        "page/#scattered",
    ]


def test_an_excerpt_is_short_and_shows_the_words_as_they_stand(found):
    holme, long, scattered = (hit["excerpt"] for hit in found["you win never a card"])
    assert holme == ["if ", "you win neuer a card", ", tell ten"]
    assert marks(long) == ["you win never a card"]
    assert re.fullmatch(r"… (Much|comes|before)\b.{100,180} …", "".join(long))
    assert marks(scattered) == ["A", "card", "You", "never", "win"]


def test_a_hit_tells_its_page_what_to_mark(found):
    assert found["codille"][0]["address"] == "page/?h=codillio#ombre"
    assert found["tric trac"][0]["address"] == "page/?h=tric+trac#french"


def test_a_query_without_a_word_is_no_search(found):
    assert found[""] is found[" :- "] is None
