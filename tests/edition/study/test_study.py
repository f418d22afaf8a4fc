import csv
from collections import Counter
from itertools import takewhile

import pytest
import yaml

from edition.checks.relations import check_relations
from edition.sources.corpus import Corpus
from edition.study.findings import Study, kappa
from edition.study.orders import orders
from support.live import CORPUS, ROOT
from support.pages import edit, soup

LABELS = yaml.safe_load((ROOT / "sources/cotton/relations.yml").read_text(encoding="utf-8"))
KINDS = {name: given["relation"] for name, given in LABELS.items()}


def test_kappa_by_arithmetic():
    # They agree on 35 of 50, and would on 25 by chance: (0.7 - 0.5) / (1 - 0.5).
    pairs = [("own", "own")] * 20 + [("own", "copied")] * 5
    pairs += [("copied", "own")] * 10 + [("copied", "copied")] * 15
    assert kappa(pairs) == pytest.approx(0.4)


def test_the_measure_bears_the_labels_out():
    study = Study(CORPUS)
    copied, abridged, own = (study.wording(study.classed(k)) for k in ("copied", "abridged", "own"))
    assert copied.percent > 2 * abridged.percent > 8 * max(own.percent, study.by_chance.percent)


def test_what_the_study_says_of_the_two_orders_is_so():
    cards, others = orders(Study(CORPUS), CORPUS)
    assert [game.title for game in cards.holme if not game.chapter] == ["Noddy"]
    described = [game.chapter.first for game in cards.holme if game.chapter and not game.only_named]
    named = [game.chapter.first for game in cards.holme if game.only_named]
    unmoved = [game.chapter.first for game in others.holme if game.title != "Bowling"]
    for pages, chapters in (described, 9), (named, 10), (unmoved, 9):
        assert (pages, len(set(pages))) == (sorted(pages), chapters)
    left = [chapter.title for chapter in cards.cotton if chapter.first not in described + named]
    assert (len(cards.cotton), left) == (20, ["Queen Nazareen"])


def test_the_map_and_the_shares_come_from_the_labels(site):
    page = soup(site, "holme-and-cotton")
    cells = {
        a["href"].partition("#")[2]: a["data-relation"] for a in page.select(".relation-map a")
    }
    assert cells == KINDS
    counts = Counter(KINDS.values())
    totals = [int(cell.text) for cell in page.select("[data-shares] tfoot td")[:4]]
    assert totals == [counts[kind] for kind in ("copied", "abridged", "altered", "own")]
    assert f"Only {counts['own']} are his own" in page.text


def test_each_passage_shows_its_relation_where_it_is_read(site):
    for address in "texts/holme", "games/gleek":
        page = soup(site, address)
        shown = {found["data-of"]: found["data-relation"] for found in page.select(".relation")}
        passages = [found["id"] for found in page.select("[data-passage]")]
        assert shown == {name: KINDS[name] for name in passages if "preface" not in name}
    assert not soup(site, "games/hazard").select(".relation")


def test_the_csv_has_every_passage(site):
    with (site / "downloads/holme-and-cotton.csv").open(encoding="utf-8", newline="") as file:
        rows = {row["passage"]: row for row in csv.DictReader(file)}
    assert {name: row["relation"] for name, row in rows.items()} == KINDS
    assert rows["holme-bone-ace-4"]["cotton_pages"] == "130"
    for name, row in rows.items():
        measured = CORPUS.overlaps[name]
        given = [int(row[column]) for column in ("words", "shared_words", "longest_run")]
        assert given == [measured.words, measured.shared, measured.run]
    assert rows["holme-noddy-3"]["cotton_pages"] == ""


def test_a_page_of_cottons_leads_back_to_our_rules(site):
    after = soup(site, "holme-and-cotton/pages").select_one("#p132").find_next_siblings()
    entries = takewhile(lambda entry: entry.name == "dd", after)
    links = {a["href"].removeprefix("../../games/put/") for dd in entries for a in dd.select("a")}
    assert {"#holme-put-4", "#put.rank", "#crux-put-rank"} <= links


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("holme-put-2:", "holme-put-22:", "holme-put-2 has no relation"),
        ("holme-put-2:", "holme-preface-1:", "holme-preface-1"),
        ("  pages: [131]\n", "", "needs Cotton's `pages`"),
        ("pages: [131]", "pages: [923]", "“923” is not within"),
        ("pages: [131]", "pages: [135-133]", "“135-133” is not within"),
        ("relation: own\n", "relation: own\n  pages: [5]\n", "own has no pages"),
    ],
)
def test_a_missing_or_unsound_relation_is_a_mistake(checkout, old, new, said):
    edit(checkout / "sources/cotton/relations.yml", old, new)
    corpus = Corpus(checkout)
    check_relations(corpus)
    assert said in " ".join(map(str, corpus.problems))


def test_a_written_page_opens_cottons_chapter(small_site):
    link = soup(small_site, "money").find("a", string="p. 131")
    assert link["href"] == "https://example.org/gamester/put"


def test_the_agreement_is_that_of_the_two_labellings(site):
    second = yaml.safe_load((ROOT / "sources/cotton/second-labelling.yml").read_bytes())
    same = sum(KINDS[name] == kind for name, kind in second.items())
    said = soup(site, "holme-and-cotton").select_one("[data-agreement]").text
    assert "a random 50 of" in said
    assert f"two model labellings agree on {same} of them" in said
    origin = sum((KINDS[name] == "own") == (kind == "own") for name, kind in second.items())
    assert f"they agree on {origin}." in said


def test_a_class_with_no_passages_is_not_given_the_figures_of_all():
    study = Study(CORPUS)
    assert study.wording([]) == (0, 0, 0, 0)
    assert set(study.counts([]).values()) == {0}
