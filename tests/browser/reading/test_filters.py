import pytest
from playwright.sync_api import expect

from support.live import CORPUS

GAMES = CORPUS.games.values()
with_and_without_scripts = pytest.mark.parametrize("scripts", [True, False])


@with_and_without_scripts
def test_the_index_narrows_and_says_when_nothing_is_left(open_page, address, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto(f"{address}games/")
    shown, nothing = page.locator(".game-card:visible > a"), page.get_by_text("No game fits")
    expect(shown).to_have_count(len(GAMES))
    expect(nothing).to_be_hidden()

    page.get_by_label("Players").select_option("3")
    page.click("text=More choices")
    page.get_by_label("Needs").select_option(label="An ordinary pack")
    wanted = [game.data.title for game in GAMES if 3 in game.players and "pack" in game.data.kit]
    assert "Gleek" in wanted
    expect(shown).to_have_count(len(wanted))
    assert sorted(shown.all_inner_texts()) == sorted(wanted)

    page.select_option("[name=needs]", "chess")
    expect(nothing).to_be_visible()
    expect(page.locator("h2:visible")).to_have_count(0)
    page.get_by_role("button", name="Clear the choices").click()
    expect(shown).to_have_count(len(GAMES))

    page.select_option("[name=source]", "journal")
    page.select_option("[name=players]", "2")
    expect(shown).to_have_text(["Gama'giwe'binigowin", "Hazard"])
    expect(page.locator("h2:visible")).to_have_text(["Dice and sticks"])


@with_and_without_scripts
def test_the_time_is_for_the_company_that_is_chosen(open_page, address, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto(f"{address}games/")
    memory = page.locator('.game-card:has([href="art-of-memory/"])')
    expect(memory.locator("[data-for]:visible")).to_contain_text(["about 30 minutes for 4"])
    page.select_option("[name=length]", "medium")
    page.select_option("[name=players]", "3")
    expect(memory.locator("[data-for]:visible")).to_contain_text(["about 15 minutes for 3"])
    page.select_option("[name=players]", "8")
    expect(memory).to_be_hidden()
    expect(page.locator('[href="bone-ace/"]')).to_be_visible()


def test_the_choices_are_kept_in_the_address(open_page, address):
    page = open_page()
    page.goto(f"{address}games/?players=nonsense")
    page.click("text=More choices")
    page.select_option("[name=needs]", "chess")
    expect(page).to_have_url(f"{address}games/?needs=chess")
    page.reload()
    expect(page.locator("[data-found]")).to_have_text(f"1 of {len(GAMES)} games")


@with_and_without_scripts
def test_the_cruxes_narrow_by_kind(open_page, address, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto(f"{address}cruxes/")
    page.select_option("[name=kind]", "silent")
    silent = [g.id for g in GAMES for crux in g.data.cruxes.values() if crux.kind == "silent"]
    expect(page.locator(".crux:visible")).to_have_count(len(silent))
    expect(page.locator("h2:visible")).to_have_count(len(set(silent)))
