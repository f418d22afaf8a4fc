"""Places in print and the collation: as data, on the page, and in the downloads."""

import json

import pytest
from lxml import etree

from edition.sources.collation import Collation, CollationData
from edition.sources.datafile import DataFile
from edition.sources.places import Place, Places
from support.live import CORPUS
from support.pages import soup

TEI = {"t": "http://www.tei-c.org/ns/1.0"}
VARIANTS = [
    ("holme-billiards-3", "corvers", "corners", "S"),
    ("holme-billiards-5", "Port", "Pot", "S"),
    ("holme-tick-tack-2", "our", "your", "A"),
    ("holme-tick-tack-2", "uyou", "you", "A"),
]
ADDITIONS = "Book III, Additions to chapters 1–5"
WITNESS = "witnesses:\n  T: {short: T, entry: T, opened: true, covers: [holme-chess-10]}\n"


def read(tmp_path, text, schema, gather):
    (tmp_path / "a.yml").write_text(text, encoding="utf-8")
    problems = []
    file = DataFile(tmp_path / "a.yml", tmp_path, problems)
    return gather({file: file.read(schema)}, CORPUS.passages), problems


@pytest.mark.parametrize(
    ("passage", "words"),
    [
        ("holme-billiards-2", f"{ADDITIONS}, item CXLVII, within pp. 262–263 (inferred)"),
        ("holme-trucks-1", f"{ADDITIONS}, p. 263, column 1"),
        ("holme-trucks-2", ADDITIONS),
        ("holme-dubblets-2", "Book III, chapter 16, section 2, item 29a"),
        ("holme-bowling-1", "Book III, chapter 16, section 2 (all inferred)"),
        ("holme-gleek-1", ""),
    ],
)
def test_places(passage, words):
    assert CORPUS.places.of(CORPUS.passages[passage]).words == words


def test_each_order_has_holmes_own_number():
    orders = {p: o for p in CORPUS.passages.values() if (o := CORPUS.places.of(p).order)}
    assert list(orders.values()) == [str(number) for number in range(1, 18)]
    assert all(passage.words.startswith(f"{order}. ") for passage, order in orders.items())


def test_a_page_that_has_been_seen_replaces_one_that_was_inferred(tmp_path):
    text = (
        "holme-chess: {book: III, pages: 263-265, inferred: [pages]}\nholme-chess-2: {pages: 264}"
    )
    places, problems = read(tmp_path, text, dict[str, Place], Places)
    assert (places.of(CORPUS.passages["holme-chess-2"]).words, problems) == ("Book III, p. 264", [])


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("holme-chas: {book: III}", "Did you mean “holme-chess”?"),
        ("holme-trucks holme-chess: {book: III}", "holme-chess is placed twice"),
        (
            "holme-trucks: {book: III, inferred: [item]}",
            "“item” is marked as inferred, but is not given",
        ),
    ],
)
def test_a_mistaken_place_is_reported(tmp_path, entry, cause):
    _, (problem,) = read(tmp_path, f"holme-chess: {{book: III}}\n{entry}", dict[str, Place], Places)
    assert (problem.line, cause in problem.message) == (2, True)


def test_an_editor_can_add_a_witness_at_first_hand(tmp_path):
    variant = "variants: [{at: holme-chess-10, found: Parn, witness: T, reads: Pawn}]"
    collation, problems = read(tmp_path, WITNESS + variant, CollationData, Collation)
    passage = CORPUS.passages["holme-chess-10"]
    (entry,) = collation.entries[passage.id]
    assert (passage.words[entry.start : entry.end], problems) == ("Parn", [])
    assert collation.status(passage) == "Collated with T (T)."


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("variants: [{at: holme-chess-10, found: Pern, witness: T, reads: a}]", "is not in"),
        ("variants: [{at: holme-chess-10, found: a, witness: T, reads: b}]", "more than once"),
        ("variants: [{at: holme-chess-10, found: Parn, witness: U, reads: a}]", "no witness “U”"),
        ("variants: [{at: holme-chess-11, found: Stale, witness: T, reads: a}]", "does not cover"),
        ("  U: {short: U, entry: U, covers: [holme-chess-9 to holme-chess-2]}", "comes before"),
        ("  U: {short: U, entry: U, covers: [holme-chess-9 to 12]}", "no passage “12”"),
    ],
)
def test_a_mistaken_variant_is_reported(tmp_path, more, cause):
    _, (problem,) = read(tmp_path, WITNESS + more, CollationData, Collation)
    assert (problem.line, cause in problem.message) == (3, True), problem


def test_the_pages_say_passage_by_passage_what_was_collated(site):
    page = soup(site, "texts/holme")
    notes = {note["data-apparatus"]: note for note in page.select("[data-apparatus]")}
    # Sixteen of Billiards, twelve of tables, and one of Trucks.
    assert sum("at second hand" in note.text for note in notes.values()) == 29
    assert "Collated in part with D" in notes["holme-trucks-1"].text
    for passage, ours, theirs, witness in VARIANTS:
        assert f"{ours}] {theirs} {witness}." in notes[passage].text
    assert "corvers] corners S." in soup(site, "games/billiards").text
    assert "Not collated" in soup(site, "games/gleek").select_one("[data-place]").text
    assert not soup(site, "texts/journal").select("[data-place], #collation")


def test_the_tei_and_the_json_have_the_apparatus_and_the_places(site):
    tei = etree.parse(site / "downloads/holme.tei.xml")
    assert [
        (app.get("loc"), app[0].text, app[1].text, app[1].get("wit").removeprefix("#witness-"))
        for app in tei.xpath("//t:app", namespaces=TEI)
    ] == VARIANTS
    statuses = tei.xpath("//t:note[@type='collation']/text()", namespaces=TEI)
    assert len(statuses) == len(CORPUS.texts[0].passages)
    assert sum("second hand" in status for status in statuses) == 29
    scopes = tei.xpath("//t:note[@target='#holme-chess-1']//t:biblScope[@cert]", namespaces=TEI)
    assert [(scope.get("unit"), scope.text) for scope in scopes] == [("page", "263–265")]

    data = json.loads((site / "downloads/edition.json").read_bytes())
    passage = data["texts"]["holme"]["sections"][1]["passages"][2]
    assert (passage["place"]["item"], passage["place"]["inferred"]) == ("CXLVII", ["pages"])
    assert passage["collated"] == [{"siglum": "S", "in_part": False, "second_hand": True}]
    assert (passage["variants"][0]["reads"], set(data["witnesses"])) == ("corners", set("SAD"))
