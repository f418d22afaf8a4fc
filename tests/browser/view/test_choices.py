"""What the reader chooses is kept, and what they cancel is not."""

import json

from playwright.sync_api import expect

from support.reading import switch
from support.table import Table


def test_a_reading_chosen_before_play_outlasts_a_reload(table):
    page = table.visit("gleek").page
    switch(page, "card-rate", "twelve")
    page.reload()
    expect(page.locator("#crux-card-rate [value=twelve]")).to_be_checked()
    assert "You have chosen" in page.inner_text("#crux-card-rate > summary")
    assert table.state == "idle"


def test_a_bad_address_is_named_as_text_and_starts_nothing(table):
    table.page.goto(f"{table.address}games/put/?players=person,<b>expert#play")
    expect(table.page.locator("[data-message]")).to_contain_text("not “<b>expert”")
    assert table.state == "idle"


def test_levels_and_agreed_numbers_outlast_a_reload_and_cancel_changes_nothing(table):
    page = table.visit("hazard").page
    table.choose("[data-open=new-game]")
    page.select_option("[name=seat-1]", "novice")
    page.fill("[data-option=purse]", "30")
    table.press("[value=begin]").press("[data-auto]")
    page.reload()
    assert table.settle().seats == "person novice"
    table.choose("[data-open=new-game]")
    page.select_option("[name=players]", "5")
    page.select_option("[name=seat-1]", "gamester")
    page.fill("[data-option=purse]", "50")
    table.press("dialog[open] >> text=Cancel").play_to_the_end().press("[data-again]")
    assert table.seats == "person novice"
    assert json.loads(table.record)["options"]["purse"] == 30

    first = table.press("[data-auto]").record
    page.goto(f"{table.address}games/hazard/?seed=8&players=novice,person#play")
    second = table.settle().press("[data-auto]").record
    page.reload()
    assert (table.settle().record, table.seats) == (second, "novice person")
    assert json.loads(second)["seed"] == 8
    table.choose("[data-saved-games]")
    assert table.press(".saved li:nth-child(2) >> text=Open").record == first


def test_what_was_chosen_at_new_game_is_offered_in_a_new_tab_though_no_move_was_made(table):
    page = table.visit("hazard", seed=None).choose("[data-open=new-game]").page
    page.select_option("[name=seat-1]", "novice")
    page.fill("[data-option=purse]", "30")
    table.press("[value=begin]")
    later = Table(page.context.new_page(), table.address).visit("hazard", seed=None)
    expect(later.page.locator("[data-setting]")).to_contain_text("Counters in each purse: 30.")
    assert later.press("[data-start]").seats == "person novice"


def test_a_phone_that_is_reloaded_comes_back_on_the_pane_that_it_was_showing(phone):
    page = phone.start("put").press("[data-auto]").page
    page.reload()
    expect(phone.settle().page.locator("[data-cloth]")).to_be_visible()
    page.goto(f"{phone.address}games/put/#play")
    phone.settle().page.tap("[data-show-pane=read]")
    page.reload()
    expect(phone.settle().page.locator("h1")).to_be_visible()


def test_a_phone_is_shown_every_fault_of_an_address(phone):
    phone.page.goto(f"{phone.address}games/gleek/?sead=7&playrs=2&readings=turned-for:tiddy")
    message = phone.page.locator("[data-message]")
    expect(message).to_be_in_viewport()
    for slip in "sead", "playrs", "turned-for":
        expect(message).to_contain_text(f"“{slip}”")


def test_the_address_follows_a_log_link_to_another_tab(table):
    page = table.start("gleek").page
    page.get_by_role("tab", name="How to play").click()
    page.locator("[data-log] a:visible").first.click()
    assert page.url.endswith("#text")
