"""What version 0.2.0 stored in a reader's browser and files, opened in this one."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.table import FOLLOW_LINK, RESTORE

STORED = Path(__file__).parents[2] / "stored/0.2.0"
LINKS = {
    each["link"].split("/")[1]: each for each in json.loads((STORED / "links.json").read_bytes())
}


def moves_in(game):
    return json.loads((STORED / "files" / LINKS[game]["file"]).read_bytes())["moves"]


def holds_whole(table):
    assert json.loads(table.record)["moves"] == moves_in(table.game)
    assert table.seats.split() == LINKS[table.game]["seats"]


@pytest.mark.parametrize("game", LINKS)
def test_a_tab_goes_on_with_its_game_and_the_link_opens_the_same(table, game):
    page = table.visit(game, seed=None).page
    page.evaluate(RESTORE, json.loads((STORED / "browser.json").read_bytes()))
    page.reload()
    holds_whole(table.settle())
    expect(page.locator("body")).to_have_css("background-color", "rgb(29, 24, 21)")
    log, moves = table.log, len(moves_in(game))
    page.evaluate(FOLLOW_LINK, LINKS[game]["link"].partition("#")[2])
    expect(page.locator("[data-replay] output")).to_have_text(f"{moves} of {moves}")
    assert (table.settle().log, table.seats.split()) == (log, LINKS[game]["seats"])


def test_the_file_of_all_saved_games_restores_them(table):
    page = table.visit("gleek").page
    page.click("[data-offline]")
    page.set_input_files("dialog[open] [type=file]", STORED / "all-games.json")
    expect(page.locator("[data-backup-status]")).to_contain_text(f"Added {len(LINKS)} games.")
    page.reload()
    holds_whole(table.press("[data-continue]"))
