import re

import pytest
from playwright.sync_api import expect

from edition.sources.prose import plain
from support.live import CORPUS
from support.reading import open_crux, open_tab
from support.table import PHONE

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TIB = "#holme-gleek-3 [data-term=tib]"


def test_a_definition_opens_on_hover(open_page, address):
    page = open_page()
    page.goto(f"{address}games/gleek/")
    page.hover(TIB)
    expect(page.locator(".definition")).to_contain_text(plain(CORPUS.terms["tib"].means))
    page.hover("h1")
    expect(page.locator(".definition")).to_be_hidden()


def test_a_definition_opens_on_a_tap_within_the_screen(open_page, address):
    page = open_page(**PHONE)
    page.goto(f"{address}games/gleek/")
    page.tap(TIB)
    expect(page.locator(".definition")).to_be_in_viewport(ratio=1)
    page.tap(".definition a")
    expect(page).to_have_url(f"{address}glossary/tib/")


def test_a_definition_opens_on_enter_and_closes_on_escape(open_page, address):
    page = open_page()
    page.goto(f"{address}games/gleek/")
    page.press(TIB, "Enter")
    expect(page.locator(TIB)).to_have_accessible_description(re.compile("^Tib"))
    page.keyboard.press("Tab")
    expect(page.locator(".definition a")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".definition")).to_be_hidden()
    expect(page.locator(TIB)).to_be_focused()


def test_with_scripts_off_the_text_notes_and_glossary_work(open_page, address):
    page = open_page(java_script_enabled=False, **PHONE)
    page.goto(f"{address}games/gleek/")
    expect(page.locator(".note").first).to_be_visible()
    evidence = CORPUS.games["gleek"].data.cruxes["turned-four"].evidence
    open_crux(page, "turned-four")
    expect(page.get_by_text(plain(evidence))).to_be_visible()
    page.click("#crux-turned-four summary:text('What it changes')")
    expect(page.locator("#crux-turned-four .bar").first).to_be_visible()
    page.click(".tabs [href='#how-to-play']")
    expect(page.get_by_role("heading", name="The aim")).to_be_in_viewport()
    page.click(TIB)
    expect(page.locator("h1")).to_have_text("Tib")


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_game_opens_on_its_text_with_how_to_play_one_press_away(open_page, address, screen):
    page = open_page(**screen)
    page.goto(f"{address}games/gleek/")
    expect(page.locator("[data-passage]").first).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-rule]").first).to_be_in_viewport()
    if screen is LAPTOP:
        expect(page.locator("[data-start]")).to_be_in_viewport()
    expect(page.locator("[data-how-to-play]")).not_to_be_in_viewport()
    open_tab(page, "How to play")
    expect(page.get_by_role("heading", name="The aim")).to_be_in_viewport()


def test_an_address_opens_what_is_folded_away(open_page, address):
    page = open_page()
    page.goto(f"{address}games/gleek/#crux-turned-four.tiddy")
    expect(page.locator("[id='crux-turned-four.tiddy']")).to_be_in_viewport()
    page.goto(f"{address}games/gleek/#about")
    expect(page.locator("#about p").first).to_be_in_viewport()


def test_the_theme_follows_the_system_and_can_be_switched(open_page, address):
    page = open_page(color_scheme="dark")
    page.goto(address)
    expect(page.locator("body")).to_have_css("background-color", "rgb(29, 24, 21)")
    page.click("[data-theme]")
    expect(page.locator("body")).to_have_css("background-color", "rgb(251, 247, 238)")
    for other in ("about/", "games/put/table/"):
        page.goto(address + other)
        expect(page.locator("body")).to_have_css("background-color", "rgb(251, 247, 238)")


def test_the_dark_theme_waits_for_no_script_to_be_fetched(open_page, address):
    page = open_page(color_scheme="dark")
    page.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(f"{address}about/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(29, 24, 21)")


def test_a_definition_closes_when_the_window_changes_width(open_page, address):
    page = open_page()
    page.goto(f"{address}games/gleek/")
    page.focus("a.term >> visible=true")
    page.keyboard.press("Enter")
    expect(page.locator("#definition")).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 900})
    expect(page.locator("#definition")).to_be_hidden()


@pytest.mark.parametrize(
    ("screen", "head", "part"),
    [({}, ".heads > span", "::after"), (PHONE, ".witness[data-head]", "::before")],
)
def test_a_text_that_is_respelt_says_so_at_its_head(open_page, address, screen, head, part):
    page = open_page(**screen)
    page.goto(f"{address}games/put/")
    words = f"head => getComputedStyle(head, '{part}').content"
    assert "respelt" not in page.eval_on_selector(head, words)
    page.check("[data-spelling]")
    assert "respelt" in page.eval_on_selector(head, words)


def test_the_sidebar_marks_the_page_that_is_open(open_page, address):
    page = open_page()
    page.goto(f"{address}manual/table/")
    links = page.locator(".md-sidebar--primary a:visible")
    colours = links.evaluate_all("all => all.map(a => [a.href, getComputedStyle(a).color])")
    marked = dict(colours)[page.url]
    assert [url for url, colour in colours if colour == marked] == [page.url]
