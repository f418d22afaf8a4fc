"""The table alone in its window, at its own address, and framed by another site."""

import html
import json

import pytest
from playwright.sync_api import expect

import playable
from edition.sources.prose import plain
from support.hands import kept
from support.hosting import hosted
from support.live import CORPUS
from support.native import natively
from support.table import Table

FORBID_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_one_press_gives_the_table_the_window_and_the_game_goes_both_ways(table):
    page = table.start("gleek").press("[data-auto]").page
    before = table.record, table.log
    page.click("[data-whole-window]")
    page.wait_for_url("**/games/gleek/table/")
    assert (table.settle().record, table.log) == before
    page.click('[data-event="gleek.deal"] > span')
    lit = page.text_content("[data-lit-words]")
    expect(page.locator(".credit")).to_contain_text(plain(CORPUS.texts[0].data.credit))

    after = table.press("[data-auto]").record
    page.click("[data-to-text]")
    page.wait_for_url("**/games/gleek/#play")
    assert table.settle().record == after != before[0]
    assert lit == " ".join(page.text_content("#holme-gleek-2").split())


def test_with_storage_forbidden_the_game_goes_in_the_link(page, address):
    # Not the `table` fixture, since Material's own scripts complain of it on a game's page.
    table = Table(natively(page), address)
    page.add_init_script(FORBID_STORAGE)
    log = table.start("put").press("[data-auto]").log
    page.click('[data-whole-window][href*="#game="]')
    page.wait_for_url("**/table/#game=*")
    assert table.settle().log == log


def test_an_address_says_how_it_has_set_the_table_and_the_setting_goes_along(table):
    page, query = table.page, "?seed=7&players=novice,person,gamester&readings=card-rate:twelve"
    page.goto(f"{table.address}games/gleek/{query}")
    for words in "set for Anne, you and Cicely", "Anne as a novice", "game number 7":
        expect(page.locator("[data-setting]")).to_contain_text(words)
    page.click("[data-whole-window]")
    page.wait_for_url(f"{table.address}games/gleek/table/{query}")
    table.game = "gleek"
    record = json.loads(table.sit_down().press("[data-start]").record)
    assert (record["seed"], record["readings"]["card-rate"]) == (7, "twelve")


def test_it_grows_with_the_window_and_lights_the_rule_where_there_is_no_passage(table):
    page = table.page
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(f"{table.address}games/all-fours/table/?seed=7#play")
    card = table.sit_down().settle().page.locator(".near .card").first
    width = card.bounding_box()["width"]
    page.set_viewport_size({"width": 1920, "height": 1080})
    assert card.bounding_box()["width"] == pytest.approx(width * 1.5, rel=0.02)
    table.follow_link(kept("all-fours"))
    rules = json.loads(page.text_content("[data-config]"))["rules"]
    expect(page.locator("[data-lit-words]")).to_have_text(rules["all-fours.end"]["says"])


def test_it_is_published_for_every_game_but_not_for_search_engines(served):
    for game in playable.games():
        page = (served / f"games/{game}/table/index.html").read_text(encoding="utf-8")
        assert 'content="noindex"' in page
        assert "javascripts/bundle" not in page


def test_the_snippet_plays_in_a_frame_on_another_origin(table, new_context, tmp_path):
    query = "seed=7&players=person,novice&options=deals:1"
    table.page.goto(f"{table.address}games/bone-ace/?{query}")
    table.choose("[data-embed]")
    snippet = table.page.text_content("[data-snippet]").replace(' loading="lazy"', "")
    src = snippet.split('"')[1]
    assert html.unescape(src).endswith(f"games/bone-ace/table/?{query}")
    snippet = snippet.replace(src, f"{table.address}games/bone-ace/table/?{query}")
    (tmp_path / "index.html").write_text(f"<!doctype html><title>A class</title>{snippet}")

    context, errors = new_context(), []
    context.add_init_script(FORBID_STORAGE)
    context.on("weberror", lambda failure: errors.append(failure.error))
    with hosted(tmp_path) as elsewhere:
        page = context.new_page()
        page.goto(elsewhere)
        # Here Python runs in the browser, since a frame may deny it what it needs.
        framed = Table(page.frames[1], table.address).sit_down().press("[data-start]")
        assert framed.play_to_the_end().state == "over"
        assert errors == []
        natively(page)
        with context.expect_page() as opened:
            framed.page.click('.credit a[href*="#game="]')
        assert Table(opened.value, table.address).settle().log == framed.log
        assert page.url == elsewhere


def test_copy_works_in_a_frame(page, address, tmp_path):
    frame = f'<iframe src="{address}games/put/table/?seed=7" height="640"></iframe>'
    (tmp_path / "index.html").write_text(f"<!doctype html><title>A class</title>{frame}<textarea>")
    with hosted(tmp_path) as elsewhere:
        natively(page).goto(elsewhere)
        framed = Table(page.frames[1], address).choose("[data-embed]").page
        framed.click("text=Copy the HTML")
        expect(framed.locator("text=Copied")).to_be_visible()
        page.press("textarea", "ControlOrMeta+V")
        expect(page.locator("textarea")).to_have_value(framed.text_content("[data-snippet]"))


def test_the_credit_stays_within_a_frame_of_any_width(table):
    page = table.page
    page.goto(f"{table.address}games/bowling/table/?seed=7#play")
    table.sit_down().settle()
    for width in 340, 560, 900:
        page.set_viewport_size({"width": width, "height": 640})
        expect(page.locator(".credit")).to_be_in_viewport(ratio=0.99)
        page.click("[data-hint]", trial=True)
