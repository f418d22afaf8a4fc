"""Whose page is meant is said outright, for any book of the bibliography."""

from functools import partial
from types import SimpleNamespace

import pytest
from lxml import etree
from markdown import markdown

from edition.checks.prose import check_prose, check_written
from edition.exports.tei_parts import paragraphs
from edition.pages.prose_html import ProseHtml
from edition.pages.written import completed
from edition.sources.bibliography import Source
from edition.sources.corpus import Corpus
from edition.sources.datafile import DataFile
from edition.sources.page_marks import unmarked
from edition.sources.schema import Id, Term
from edition.sources.written import WrittenPage

CHAPTER = {"title": "Laws", "first": 5, "last": 99, "url": "https://a.org/laws"}
LAWS = '<a href="https://a.org/laws" title="Ash: Laws">{}</a>'


@pytest.fixture
def corpus():
    sources = {
        "ash": Source(short="Ash", entry="A", opened=True, chapters=[CHAPTER]),
        "birch-1656": Source(short="Birch", entry="B", opened=True, url="https://b.org/"),
        "unread": Source(short="Unread", entry="C", url="https://c.org/"),
    }
    made = SimpleNamespace(sources=sources, terms={}, problems=[])
    made.reference = partial(Corpus.reference, made)
    return made


@pytest.mark.parametrize(
    ("typed", "seen", "shown"),
    [
        ("[p. 12](ash)", "p. 12", LAWS),
        ("[pp. 42, 146–147](ash)", "pp. 42, 146–147", LAWS),
        ("[his laws](ash:12)", "his laws", LAWS),
        ("[p. 12](birch-1656)", "p. 12", '<a href="https://b.org/">{}</a>'),
        ("[p. 12](unread)", "p. 12", "{}"),
        ("[p. 12]()", "p. 12", "{}"),
    ],
)
def test_a_page_leads_to_the_book_that_its_mark_names(corpus, typed, seen, shown):
    text, expected = f"Cotton ({typed}).", f"<p>Cotton ({shown.format(seen)}).</p>"
    assert ProseHtml(corpus, str).paragraphs(text) == expected
    assert completed(markdown(text), "", corpus, None) == expected
    assert unmarked(text) == f"Cotton ({seen})."
    [tei] = paragraphs(text, corpus)
    assert "".join(tei.itertext()) == f"Cotton ({seen})."
    assert tei.xpath("*/@target") == etree.fromstring(expected).xpath("a/@href")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Ash (p. 12)", "Whose page is “p. 12”? Write [p. 12](KEY)"),
        ("Ash, pp.12-13, 15", "Write [pp.12-13, 15](KEY)"),
        ("[p. 12](Ash)", "Whose page is “p. 12”?"),
        ("[p. 12] (ash)", "Whose page is “p. 12”?"),
        ("[p. 12](birch)", "no key of the bibliography “birch”. Did you mean “birch-1656”?"),
        ("[p. 120](ash)", "“[p. 120](ash)” is not within Ash's chapters"),
    ],
)
def test_a_page_that_is_nobodys_is_refused_at_its_line(corpus, tmp_path, typed, cause):
    path = tmp_path / "terms.yml"
    path.write_text(f"a:\n  term: a\n  means: >-\n    See [p. 7](ash).\n    So {typed}.\n", "utf-8")
    file = DataFile(path, tmp_path, corpus.problems)
    file.read(dict[Id, Term])
    check_prose(corpus, file)
    exempt = "`p. 1`, [on p. 2](page.md)\n```\np. 3\n```"
    corpus.written = {"": WrittenPage("docs/index.md", f"{exempt}\nSo {typed}.")}
    check_written(corpus)
    assert [(name, line, cause in said) for name, line, said in corpus.problems] == [
        ("terms.yml", 5, True),
        ("docs/index.md", 5, True),
    ]


def test_names_and_quotations_take_no_marks(corpus, tmp_path):
    path = tmp_path / "terms.yml"
    path.write_text("a:\n  term: a [p. 7](ash)\n  means: b\n  found: {c: [see p. 7]}\n", "utf-8")
    file = DataFile(path, tmp_path, corpus.problems)
    file.read(dict[Id, Term])
    check_prose(corpus, file)
    assert list(map(str, corpus.problems)) == [
        "terms.yml:2: `term` is shown as typed, and takes no link. Write “p. 7” alone."
    ]
