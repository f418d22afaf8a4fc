"""The file of one game and the file of all, under Saved games or Keep offline."""

import json

import pytest
from playwright.sync_api import expect

from support.native import natively
from support.table import Table

FULL = """{
  const keep = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    if (this === localStorage && sessionStorage.full) throw new Error("No room");
    keep.call(this, key, value);
  };
}"""
FORBIDDEN = "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }"
PLACES = ["Saved games", "Keep offline"]


def open_dialog(table, place):
    if place == "Saved games":
        return table.choose("[data-saved-games]").page
    # Opening it would otherwise fetch the whole site.
    table.page.evaluate("Object.defineProperty(navigator, 'serviceWorker', {configurable: true})")
    table.page.evaluate("delete Navigator.prototype.serviceWorker")
    table.page.click("[data-offline]")
    return table.page


def download(table, place, button="Download all saved games"):
    page = open_dialog(table, place)
    with page.expect_download() as saved:
        page.get_by_role("button", name=button).click()
    page.keyboard.press("Escape")
    return json.loads(saved.value.path().read_bytes())


def upload(table, place, fields):
    contents = json.dumps(fields, indent=1).replace("\n", "\r\n").encode("utf-8-sig")
    file = {"name": "games.json", "mimeType": "application/json", "buffer": contents}
    open_dialog(table, place).set_input_files("dialog[open] [type=file]", file)
    return table.page.locator("[data-backup-status]")


def records_in(backup):
    return [json.loads(game)["record"] for game in backup["games"].values()]


def test_with_storage_full_the_download_is_not_stale_and_the_warning_outlasts_a_reload(table):
    table.page.add_init_script(FULL)
    table.start("hazard").press("[data-auto]").page.evaluate("sessionStorage.full = 1")
    record = table.press("[data-auto]").record
    table.page.reload()
    expect(table.settle().page.locator("[data-unsaved]")).to_be_visible()
    assert [records_in(download(table, place)) for place in PLACES] == [[record], [record]]


def test_with_storage_forbidden_the_download_holds_the_game_in_hand(table):
    table.page.add_init_script(FORBIDDEN)
    (record,) = records_in(download(table.start("hazard").press("[data-auto]"), "Keep offline"))
    assert len(json.loads(record)["moves"]) == 1


@pytest.mark.parametrize("place", PLACES)
def test_either_kind_of_file_opens_in_either_place(table, open_page, place):
    log = table.start("put").press("[data-auto]").log
    one, every = (download(table, PLACES[0], f"Download {it}") for it in ("this game", "all"))
    ((key, entry),) = every["games"].items()
    damaged = entry.replace('\\"readings\\":', '\\"readings\\":null,\\"was\\":')
    every["games"] |= {"put/1-1": damaged, "put/1-2": None, "pace": entry}

    other = Table(natively(open_page()), table.address)
    other.visit("put" if place == "Saved games" else "gleek")
    expect(upload(other, place, every)).to_contain_text("Added 1 game.")
    expect(other.page.locator("[data-backup-status]")).to_contain_text("Left out 3 games")
    kept = other.page.evaluate("Object.keys(localStorage)")
    assert [name for name in kept if "/put/" in name] == [f"tib-and-tom/{key}"]
    other.page.keyboard.press("Escape")
    upload(other, place, one)
    expect(other.page.locator("[data-replay]")).to_be_visible()
    assert other.settle().log == log
    assert other.page.url.startswith(f"{table.address}games/put/")
