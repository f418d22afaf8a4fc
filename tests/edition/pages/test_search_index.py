import json

from edition.pages.search_index import SEARCH_INDEX, search_index
from edition.sources.corpus import Corpus
from edition.sources.prose import plain
from support.live import CORPUS
from support.pages import soup


def entries_in(index):
    return {entry.get("address", ""): entry for entry in json.loads(index)["entries"]}


def test_each_passage_rule_and_crux_is_an_entry_at_a_real_address(site):
    entries = entries_in((site / SEARCH_INDEX).read_bytes())
    assert set(CORPUS.passages) <= {address.partition("#")[2] for address in entries}
    for game in CORPUS.games.values():
        anchors = {a.partition("#")[2] for a in entries if a.startswith(game.address)}
        assert {f"{game.id}.{rule}" for rule in game.data.rules} <= anchors
        assert {f"crux-{crux}" for crux in game.data.cruxes} <= anchors
        assert anchors <= {"", *(part["id"] for part in soup(site, game.address).find_all(id=True))}
        assert game.table_address not in entries
    assert {"", "method/", "manual/table/#offline", "teach/fair-odds/"} <= set(entries)


def test_how_a_rule_is_modelled_and_a_games_kit_and_stakes_are_there(small_edition):
    corpus = Corpus(small_edition)
    put = corpus.games["put"]
    row = next(row for row in put.data.rows if row.rules)
    name, rule = next(iter(row.rules.items()))
    row.rules[name] = rule.model_copy(update={"modelled": "By *clockwork*."})
    day = put.data.in_its_day.model_copy(update={"kit": "A stool.", "stakes": "A groat."})
    put.data = put.data.model_copy(update={"in_its_day": day})
    words = {at: entry["words"][0] for at, entry in entries_in(search_index(corpus, {})).items()}
    assert f"{plain(rule.says)} " in words[f"games/put/#put.{name}"]
    assert "By clockwork." in words[f"games/put/#put.{name}"]
    assert words["games/put/#about"].endswith("A stool. A groat.")


def test_another_page_is_cut_at_its_headings_and_read_as_it_shows():
    html = """<h1 id="top">Top</h1><p>One<!-- no --> <i>wo</i>rd &lt;b&gt;</p><p>two</p>
        <section><h2 id="next">The <code>next</code></h2><button>no</button>
        <table><tr><td>three</td><td>four</td></tr></table></section>
        <p data-search-exclude>no</p><p hidden>no</p><h3>five</h3>
        <h2 id="private" data-search-exclude>No</h2><p>no</p>"""
    entries = entries_in(search_index(CORPUS, {"own/": ("Own", html)}))
    assert [(a, e["title"], e["words"]) for a, e in entries.items() if a.startswith("own/")] == [
        ("own/", "Top", ["One word <b> two"]),
        ("own/#next", "The next", ["three four five"]),
    ]
