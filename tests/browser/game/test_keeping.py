import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import playable
from playable.browser.seats import write_link
from playable.core.sharing import link_code
from support.hands import Finger, twice
from support.native import natively
from support.playing import play_at_random
from support.reading import show_me
from support.table import DESKTOP, FOLLOW_LINK, RESTORE, Table

STORED = Path(__file__).parents[2] / "stored/0.1.1"


def under_way(table, game="gleek", moves=3):
    table.start(game)
    for _ in range(moves):
        table.press("[data-auto]")
    return table


def test_a_link_opens_the_same_game_at_the_same_move_in_another_browser(table, open_page):
    under_way(table).choose("[data-link]")
    expect(table.page.locator("dialog[open]")).to_contain_text("reveals all hands")
    link = table.page.input_value("[data-position-link]")
    other = Table(natively(open_page()), table.address)
    other.game = "gleek"
    other.page.goto(link)
    other.settle().sit_down()
    assert (other.log, other.cards) == (table.log, table.cards)

    other.press('[data-step="-1"]')
    assert other.log == table.log[: len(other.log)]
    other.page.fill("[data-replay] input", "0")
    expect(other.page.locator("[data-replay] output")).to_contain_text("0 of")
    opening = len(other.settle().log)
    other.press('[data-step="1"]')
    assert len(other.log) == opening + 1
    expect(other.page.locator('[data-rule="gleek.bid"]')).to_contain_class("lit")
    other.press("[data-auto]")
    expect(other.page.locator("[data-replay]")).to_be_hidden()
    assert json.loads(other.record)["seed"] == 7
    assert "#game" not in other.page.url


def test_back_does_not_bring_a_link_over_the_game_that_was_played_on_from_it(table):
    link = write_link(playable.new_game("put", seed=5).record(), ["novice", "person"])
    page = table.visit("put").page
    page.evaluate("link => location.hash = link", link)
    expect(page.locator("[data-replay]")).to_be_visible(timeout=60_000)
    show_me(page, "put.end")
    table.settle().press("text=Back to the linked game")
    page.evaluate("location.hash = 'text'")
    mine = table.press("[data-auto]").press("[data-auto]").record
    page.go_back()
    page.wait_for_function("() => !location.hash")
    expect(page.locator("[data-replay]")).to_be_hidden()
    assert (table.settle().record, table.seats) == (mine, "novice person")


def test_a_bad_link_or_file_names_its_fault_and_harms_no_game(table, open_file):
    mine = under_way(table, "hazard").record
    page = table.page
    code = link_code(play_at_random(playable.new_game("hazard", seed=1)).record())
    links = {
        code[:-20]: "cut off",
        code[:30] + "AAAA" + code[34:]: "altered",
        "A" * 100_001: "at most 100,000",
        link_code(playable.new_game("whist").record()): "a game of Whist",
    }
    for link, fault in links.items():
        page.evaluate("link => location.hash = `game=${link}`", link)
        expect(page.locator("[data-message]")).to_contain_text(fault)
        assert table.settle().record == mine
    files = {b"<img src=x onerror=alert(1)>": "not JSON", b" " * 20_000_001: "limit is 20 MB"}
    for contents, fault in files.items():
        open_file(table, contents)
        expect(page.locator("[data-backup-status]")).to_contain_text(fault)
        page.keyboard.press("Escape")
    open_file(table, b'{"format": 1}')
    expect(page.locator("[data-message]")).to_contain_text("missing or damaged")
    assert table.settle().press("[data-auto]").record != mine


@pytest.fixture
def open_file(tmp_path):
    """From the disk, since Playwright takes seconds to hand over a large file's bytes."""

    def open_file(table, contents):
        (file := tmp_path / "game.json").write_bytes(contents)
        table.choose("[data-saved-games]").page.set_input_files("[data-open-file]", file)

    return open_file


def test_a_game_downloads_opens_and_can_be_read_after_a_rule_has_changed(table, open_file):
    log = under_way(table).log
    page = table.page
    table.choose("[data-saved-games]")
    with page.expect_download() as download:
        page.click("text=Download this game")
    saved = download.value.path().read_text(encoding="utf-8")
    assert playable.replay(saved).record() == table.record
    page.keyboard.press("Escape")

    table.press("[data-auto]")
    open_file(table, saved.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(page.locator("[data-replay]")).to_be_visible()
    assert table.settle().log == log
    fields = json.loads(saved)
    fields["log"][0]["text"] = "<b>As it was.</b>"
    open_file(table, json.dumps(fields | {"digest": "another"}).encode())
    expect(page.locator("dialog[open]")).to_contain_text("a rule has changed")
    expect(page.locator("dialog[open] li").first).to_contain_text("<b>As it was.</b>")
    expect(page.locator("dialog[open] li")).to_have_count(len(fields["log"]))
    page.keyboard.press("Escape")
    open_file(table, json.dumps(fields | {"digest": "another", "edition": "0.1.1"}).encode())
    elsewhere = page.locator("dialog[open] a").get_attribute("href")
    assert elsewhere.startswith(f"{table.address}0.1.1/games/gleek/#game=")


def test_a_game_survives_a_reload_and_a_closed_tab_and_two_tabs_keep_their_own(table):
    first = under_way(table, "hazard").record
    table.page.reload()
    assert table.settle().record == first
    second = Table(table.page.context.new_page(), table.address).visit("hazard")
    assert second.press("[data-continue]").record == first
    second.press("[data-auto]").press("[data-auto]")
    table.press("[data-undo]")
    records = {table.record, second.record}
    assert len(records) == 2

    third = Table(table.page.context.new_page(), table.address)
    table.page.close()
    second.page.close()
    kept = third.visit("hazard").page.evaluate("Object.values(localStorage)")
    assert {json.loads(game)["record"] for game in kept if "record" in game} == records


def test_a_game_survives_a_crashed_worker(page, address):
    table = under_way(Table(page, address), "hazard")
    before = table.record
    (worker,) = (worker for worker in page.workers if "table/worker" in worker.url)
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => { throw new Error('crash') })")
    page.click("[data-auto]")
    expect(page.locator("[data-failure]")).to_contain_text("Your game is kept")
    assert table.press("[data-retry]").record == before


def test_where_storage_is_forbidden_play_goes_on_and_the_page_says_so(table):
    table.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    table.start("hazard")
    lines = len(table.log)
    table.press("[data-auto]")
    expect(table.page.locator("[data-unsaved]")).to_be_visible()
    assert len(table.log) > lines


def test_saved_games_can_be_told_apart_and_a_double_tap_deletes_none(phone):
    page = under_way(phone, moves=14).page
    mine = phone.record
    phone.choose("[data-open=readings]")
    phone.press("[data-preset=closest]")
    assert len(phone.record) < len(mine)
    assert phone.press("[data-preset=default]").record == mine
    phone.press("[data-preset=closest]").press("text=Done").choose("[data-saved-games]")
    rows = page.locator(".saved li")
    expect(rows).to_contain_text(["under another reading", "Started here"])
    expect(rows.first).to_contain_text("Ben (gamester)")
    rival = page.text_content("#crux-card-rate [value=twelve] + span")
    assert [rival in row for row in rows.all_text_contents()] == [True, False]

    twice(Finger(phone), ".saved li:last-child button:last-child")
    expect(rows).to_have_count(2)
    twice(Finger(phone), ".saved li:last-child button:last-child")
    expect(rows).to_have_count(1)
    rows.get_by_text("Delete").click()
    rows.get_by_text("Really delete").click()
    page.reload()
    expect(page.locator("[data-start]")).to_be_attached()
    phone.sit_down().choose("[data-saved-games]")
    expect(page.locator("dialog[open]")).to_contain_text("No game is kept")
    assert phone.state == "idle"


def test_a_game_and_its_seats_outlast_a_restart_of_the_browser(
    browser_type, browser_type_launch_args, address, tmp_path
):
    def launch():
        return browser_type.launch_persistent_context(
            tmp_path, **browser_type_launch_args, **DESKTOP
        )

    with launch() as browser:
        table = Table(natively(browser.new_page()), address).visit("put")
        query = "seed=5&players=novice,person&readings=who-puts:eldest"
        table.page.goto(f"{address}games/put/?{query}#play")
        before = table.settle().press("[data-auto]").record, table.log
    with launch() as browser:
        table = Table(natively(browser.new_page()), address).visit("put").press("[data-continue]")
        assert (table.record, table.log, table.seats) == (*before, "novice person")
        expect(table.page.locator("#crux-who-puts [value=eldest]")).to_be_checked()


def test_what_0_1_1_stored_opens_in_a_browser(open_page, address, open_file):
    table = Table(open_page(), address)
    page = table.visit("hazard", seed=None).page
    kept = json.loads((STORED / "browser.json").read_bytes())
    page.evaluate(RESTORE, kept)
    page.reload()
    moves = json.loads((STORED / "files/hazard-move-8.json").read_bytes())["moves"]
    assert json.loads(table.settle().record)["moves"] == moves
    assert table.seats == "person gamester person"
    log = table.log
    links = json.loads((STORED / "links.json").read_bytes())
    (link,) = (each["link"] for each in links if "hazard" in each["file"])
    page.evaluate(FOLLOW_LINK, link.partition("#")[2])
    expect(page.locator("[data-replay] output")).to_have_text("8 of 8")
    assert (table.settle().log, table.seats) == (log, "person gamester person")

    # In another browser, the file alone cannot say who sat where.
    page.evaluate("localStorage.clear()")
    open_file(table, (STORED / "files/hazard-move-8.json").read_bytes())
    page.click("text=Choose the seats")
    for seat, holder in enumerate(["person", "gamester", "person"]):
        page.locator("dialog[open] select").nth(seat).select_option(holder)
    table.press("text=Take these seats")
    assert (table.log, table.seats) == (log, "person gamester person")
