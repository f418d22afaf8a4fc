"""The Cite controls. What the formats say is tested without a browser, in tests/cite/."""

import pytest
from playwright.sync_api import expect

from playable.core.version import VERSION
from support.live import CORPUS
from support.reading import choose
from support.table import PHONE

CAVEAT = CORPUS.rights.caveat_alone


@pytest.fixture
def page(open_page):
    return open_page(permissions=["clipboard-read", "clipboard-write"])


def citations(page, address, control):
    page.goto(address)
    cite = page.locator(f'[data-cite="{control}"]').first
    if cite.is_hidden() and "#" in control:
        page.locator(".crux", has=cite).locator("> summary").click()
    elif cite.is_hidden():
        choose(page, control)
    cite.click()
    found = {}
    for name in ("Chicago", "MLA", "APA", "BibTeX", "RIS", "CSL-JSON"):
        page.check(f'[value="{name}"]')
        found[name] = page.text_content("[data-cited]")
    return found


@pytest.mark.parametrize(
    ("path", "control", "cited", "has", "lacks"),
    [
        ("games/gleek/", "holme-gleek-3", "texts/holme/#holme-gleek-3", "Jeff Singman", "1688"),
        ("texts/holme/", "holme-chess-11", "texts/holme/#holme-chess-11", "CXLVIII", "1905"),
        ("texts/holme/", "", "texts/holme/", "1688 and 1905", CAVEAT),
        ("games/whist/", "journal-whist-2", "#journal-whist-2", "furtradeclerk", "Singman"),
        ("games/gleek/", "gleek.tib", "games/gleek/#gleek.tib", CAVEAT, "Singman"),
        ("glossary/retourne/", "", "glossary/retourne/", "retourné", "2014"),
    ],
)
def test_each_control_cites_its_own_thing(page, address, path, control, cited, has, lacks):
    for text in citations(page, address + path, control).values():
        text = text.replace("\\#", "#")
        assert [words for words in (has, VERSION, cited) if words not in text] == []
        assert [words for words in (lacks, "undefined", "false", "\ufffe") if words in text] == []
        # With no address set, none is invented.
        assert "http" not in text.replace("https://furtradeclerk", "")


def test_a_record_is_downloaded_as_it_is_shown(page, address):
    shown = citations(page, f"{address}games/put/", "holme-put-1")
    for name, ending in ("BibTeX", "bib"), ("RIS", "ris"), ("CSL-JSON", "json"):
        page.check(f'[value="{name}"]')
        with page.expect_download() as download:
            page.get_by_role("button", name="Download", exact=True).click()
        assert download.value.suggested_filename == f"tib-and-tom-holme-put-1.{ending}"
        assert download.value.path().read_text(encoding="utf-8") == shown[name]


def test_a_crux_is_cited_by_its_question_and_alike_from_both_pages(page, address):
    crux = "games/ombre/#crux-vole-fails"
    found = citations(page, f"{address}cruxes/", crux)
    assert citations(page, f"{address}games/ombre/", crux) == found
    question = page.text_content("#question-vole-fails")
    assert f"{page.title().partition(' - ')[0]}, crux: {question}" in found["Chicago"]


def test_the_dialog_says_where_a_passage_stands_and_what_it_was_collated_with(page, address):
    citations(page, f"{address}texts/holme/", "holme-billiards-11")
    expect(page.locator("[data-standing]")).to_have_text(
        "In print: Book III, Additions to chapters 1–5, item CXLVII, Order 3, within pp. 262–263 "
        "(inferred). Collated with S (All About Snooker), at second hand."
    )
    page.check('[value="Chicago"]')
    expect(page.locator("[data-cited] i").first).to_have_text("The Academy of Armory")
    page.click("text=Copy citation")
    expect(page.get_by_text("Copied", exact=True)).to_be_visible()
    copied = "async () => (await (await navigator.clipboard.read())[0].getType('text/html')).text()"
    assert "<i>The Academy of Armory</i>" in page.evaluate(copied)


def test_modern_spelling_is_remembered_and_a_quotation_is_free_of_it(page, address):
    page.goto(f"{address}texts/holme/")
    page.check("[data-spelling]")
    page.goto(f"{address}games/gleek/")
    passage = page.locator("#holme-gleek-1")
    expect(passage).to_contain_text("played only by [three] [persons],", use_inner_text=True)
    choose(page, "holme-gleek-1").get_by_text("Cite").click()
    page.click("text=Copy quotation")
    expect(page.get_by_text("Copied", exact=True)).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == (
        "2. Gleek, is a game playd without duces, and Treys, and is played only by thre person, "
        "with counters at a Farthing, halfe peny, &c. the dozen."
    )


def test_on_a_phone_a_tap_on_a_rule_brings_up_its_controls(open_page, address):
    page = open_page(**PHONE)
    page.goto(f"{address}games/gleek/")
    expect(page.locator('[data-cite="gleek.tib"]')).to_be_hidden()
    page.tap('[data-rule="gleek.tib"]', position={"x": 6, "y": 6})
    page.tap('[data-cite="gleek.tib"]')
    expect(page.locator("[data-cited]")).to_be_in_viewport(ratio=1)
