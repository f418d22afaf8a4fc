"""Rights are stated once, in the sources, and every output follows them."""

import json

import pytest

from edition.common.problems import EditionError
from edition.exports.downloads import downloads
from edition.pages.rendering import Renderer
from edition.sources.citation import imprint, page_citation, zotero_tags
from edition.sources.corpus import Corpus
from support.pages import edit


def test_the_downloads_citations_and_pages_say_what_the_sources_do(checkout):
    (checkout / "sources/rights.yml").write_text("licence: CC0\ncaveat: read by Jo\n")
    edit(checkout / "sources/texts/holme.yml", "credit:", "licence: CC BY-SA 4.0\ncredit:")
    corpus = Corpus(checkout)
    about = imprint(corpus.settings)
    files = {name: contents.decode() for name, contents in downloads(corpus, about).items()}
    ours, given = "The edition's additions are CC0.", "The transcription is CC BY-SA 4.0."
    unknown = "No licence is known for the transcription."
    assert f"{given} {ours}" in files["downloads/holme.tei.xml"]
    assert f"{unknown} {ours}" in files["downloads/journal.tei.xml"]
    assert "notes: read by Jo" in files["downloads/journal.tei.xml"]
    assert json.loads(files["downloads/edition.json"])["rights"] == (
        f"The commentary is read by Jo, and CC0. Holme: {given} Journal: {unknown}"
    )
    cited = ("Put", "games/put/", None, about, corpus.rights)
    assert page_citation(*cited)["edition"]["gloss"] == ["Read by Jo"]
    assert ("citation_title", "Put [Read by Jo]") in zotero_tags(*cited)
    page = Renderer(corpus, about).render("text", "", text=corpus.texts[0])
    assert "is read by Jo." in page
    assert "peer reviewed" not in page


def test_an_edition_must_state_its_rights(checkout):
    (checkout / "sources/rights.yml").unlink()
    with pytest.raises(EditionError, match=r"^sources/rights\.yml: This file is missing"):
        Corpus(checkout)
