from copy import copy

import pytest

from edition.common.problems import EditionError
from edition.pages.rendering import Renderer
from edition.pages.written import completed
from edition.sources.citation import imprint
from edition.sources.written import WrittenPage, written_pages
from support.live import CORPUS


def read(root, *names, contents=b"# Mine"):
    for name in names:
        (root / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "docs" / name).write_bytes(contents)
    problems = []
    return list(written_pages(root, problems)), list(map(str, problems))


def test_pages_have_the_addresses_that_mkdocs_gives_and_litter_has_none(tmp_path):
    pages = ["a/README.md", "index.md", "word-index.md"]
    litter = ["._index.md", "~$index.md", "index.md.bak", ".trash/old.md"]
    assert read(tmp_path, *pages, *litter) == (["a/", "", "word-index/"], [])


@pytest.mark.parametrize("name", ["My page.md", "my-page.md.txt", "my-page.MD", "my-page.md.md"])
def test_a_name_that_makes_no_good_address_is_refused(tmp_path, name):
    message = "A page's name becomes its address. Name it docs/my-page.md, or move it."
    assert read(tmp_path, name) == ([], [f"docs/{name}: {message}"])


def test_two_pages_cannot_have_one_address(tmp_path):
    _, problems = read(tmp_path, "a/index.md", "a.md")
    assert problems == ["docs/a.md: docs/a/index.md has the same address."]


def test_a_page_in_another_encoding_is_named(tmp_path):
    _, problems = read(tmp_path, "a.md", contents="# A\n\n£5".encode("cp1252"))
    assert problems == ["docs/a.md:3: This file is not saved as UTF-8."]


def test_a_template_that_cannot_be_inserted_is_reported_at_its_line():
    corpus = copy(CORPUS)
    renderer = Renderer(corpus, imprint(corpus.settings))
    for insert in ("<!-- edition: contcat -->", "<!--edition:game-->"):
        corpus.written = {"a/": WrittenPage("docs/a.md", f"# A\n{insert}")}
        with pytest.raises(EditionError, match=r"docs/a\.md:2: “\w+” cannot be put into"):
            completed(insert, "a/", corpus, renderer)
