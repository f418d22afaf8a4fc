"""The measure of shared wording. The book here is made up: none of it is Cotton's."""

import json

import pytest

from edition.cli import main
from edition.common.problems import EditionError
from edition.study.overlap import Book, skeleton
from edition.study.tcp import numbered_pages

PLAIN = """A title page.
[p. 7] The miller plaid with fifteen Cards, and hav[illegible]ing lost them
[p. 8] he went home vnto his wife."""
XML = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>Not the book.</teiHeader><text>
<pb facs="1"/><p>A title page.</p><pb n="7"/><p>The mil<g ref="char:EOLhyphen"/>ler
<hi>plaid</hi>
with fifteen Cards,</p><p>and hav<gap><desc>•</desc></gap>ing lo<!-- sic -->ſt them
<pb n="8"/>he went home vnto his wife.</p></text></TEI>"""


@pytest.mark.parametrize(
    "spellings",
    [
        "played plaid playd Plaied",
        "having haueing",
        "15 fifteene",
        "unto vnto",
        "stock stocke stok",
    ],
)
def test_spellings_of_one_word_are_the_same(spellings):
    assert len(set(map(skeleton, spellings.split()))) == 1


def test_other_words_and_numbers_stay_apart():
    assert len(set(map(skeleton, ["ace", "deuce", "trey", "44", "4", "31", "13"]))) == 7


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("book.txt", PLAIN.encode()),
        ("book.txt", PLAIN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("book.XML", XML.encode()),
    ],
)
def test_a_run_is_found_across_spellings_and_pages(tmp_path, name, saved):
    (tmp_path / name).write_bytes(saved)
    book = Book(numbered_pages(tmp_path / name))
    found = book.overlap(
        "Item: the Miller playd with 15 cardes; then, haueing lost them, he went home."
    )
    # Two runs of six, parted by "then"; "Item" is in neither.
    assert found.model_dump() == {"words": 14, "shared": 12, "run": 6, "page": 7}
    assert book.overlap("So he went home unto his wife").page == 8
    assert book.overlap("The miller played with dice").model_dump() == {
        "words": 5,
        "shared": 0,
        "run": 4,
        "page": None,
    }


@pytest.mark.parametrize(
    ("name", "saved", "cause"),
    [
        ("book.txt", b"No pages.", "no page numbers"),
        ("book.txt", PLAIN.encode("utf-16"), "UTF-8"),
        ("book.xml", XML[:90].encode(), "not whole XML"),
    ],
)
def test_a_copy_that_cannot_be_used_is_refused(tmp_path, name, saved, cause):
    (tmp_path / name).write_bytes(saved)
    with pytest.raises(EditionError, match=cause):
        numbered_pages(tmp_path / name)


def test_the_command_writes_figures_and_no_words(checkout):
    (checkout / "copy.txt").write_text("[p. 3] Indeed if he be seen two trickes win al, they say.")
    assert main(["overlap", "copy.txt"]) == 0
    written = json.loads((checkout / "sources/cotton/overlap.json").read_text())["passages"]
    assert written["holme-put-3"] == {"words": 12, "shared": 8, "run": 8, "page": 3}
    assert written["holme-cards-1"]["shared"] == 0
