"""What must be in sight at once on a small laptop, and on a phone held either way."""

import pytest
from playwright.sync_api import expect

from support.fit import LAPTOP, SIDEWAYS, SMALL, UPRIGHT, faults_at, hardest_tables
from support.games import swept
from support.hands import each_kind_of_decision, near_the_end
from support.table import PHONE

LINES_OF = """(all) => all.map((each) => each.getClientRects().length)"""
# The fullest cloth of each family.
FULLEST = ("picket", "hazard", "irish", "chess", "bowling", "bankafalet", "art-of-memory")


def misfits(table, game, address):
    table.page.set_viewport_size(UPRIGHT)
    table.page.goto(f"{table.address}games/{game}/{address}")
    return [
        (name, size, faults)
        for name in hardest_tables(table.sit_down(), game)
        for size in (LAPTOP, SIDEWAYS, UPRIGHT, SMALL)
        if (faults := faults_at(table.page, size))
    ]


@pytest.mark.parametrize("game", swept(always=FULLEST))
def test_a_games_hardest_tables_fit_every_screen(table, game):
    assert misfits(table, game, "") == []


@pytest.mark.parametrize("game", swept(always=["lanterloo", "gleek", "costly-colours"]))
def test_they_fit_with_the_table_alone_too(table, game):
    assert misfits(table, game, "table/") == []


def test_a_hint_leaves_the_table_and_the_last_move_in_sight_on_a_laptop(table):
    table.page.set_viewport_size(LAPTOP)
    page = table.resume(near_the_end("picket", moves=8)).press("[data-hint]").page
    expect(page.locator("[data-message]")).to_contain_text("Hint")
    for seen in ".baize", "[data-message]", ".each-turn":
        expect(page.locator(seen)).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-event]").first).to_be_in_viewport()


def test_the_first_trick_at_picket_leaves_a_phone_three_lines_of_the_log(phone):
    _, first_trick, *_ = each_kind_of_decision("picket")
    page = phone.resume(first_trick).page
    expect(page.locator(".near [data-card]")).to_have_count(12)
    expect(page.locator(".declarations")).to_be_visible()
    room = page.locator(".panes").bounding_box()["y"] - page.locator(".log").bounding_box()["y"]
    line = page.eval_on_selector(".log", "log => parseFloat(getComputedStyle(log).lineHeight)")
    assert room > 3 * line


def test_the_coverage_table_breaks_no_name_on_a_phone(open_page, address):
    page = open_page(**PHONE)
    page.goto(f"{address}coverage/")
    names = page.locator(".counts tbody a")
    lines = zip(names.all_text_contents(), names.evaluate_all(LINES_OF), strict=True)
    assert {count for name, count in lines if " " not in name} == {1}
    assert page.evaluate("document.documentElement.scrollWidth") == 360
