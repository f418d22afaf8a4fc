import json
import shutil
import socket

import pytest
from playwright.sync_api import expect

from edition.cli import main
from edition.common.root import find_root
from edition.runtime.offline import PACK, write_offline_worker
from support.hosting import UnderSubPath, hosted
from support.lending import SAVING_DATA
from support.native import table
from support.pages import edit
from support.paper import code_in
from support.publishing import keep_offline, remove_offline
from support.rewriting import Rewriting
from support.table import Table
from support.waiting import until

__all__ = ["table"]

STORED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
}"""
CLEAR = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"


@pytest.fixture
def copy(served, tmp_path):
    return shutil.copytree(served, tmp_path / "site")


def without_games(built, folder):
    """Since every file takes time to store."""
    unneeded = shutil.ignore_patterns("runtime", "games", "table", "courts", "chessmen")
    site = shutil.copytree(built, folder, ignore=unneeded)
    write_offline_worker(site, find_root() / "docs")
    return site


@pytest.fixture
def small(small_site, tmp_path):
    return without_games(small_site, tmp_path / "site")


def test_a_kept_edition_is_read_played_and_taught_from_with_the_host_gone(drawing_browser, copy):
    page = drawing_browser.new_page()
    page.add_init_script(SAVING_DATA)
    (copy / "downloads/tib-and-tom.pdf").write_bytes(b"%PDF")
    write_offline_worker(copy, find_root() / "docs")
    with hosted(copy) as address:
        page.goto(address)
        keep_offline(page)
    expect(page.locator("[data-bookmark]")).to_have_text(address)
    expect(page.locator("[data-eviction]")).to_contain_text("your saved games")
    assert [url for url in page.evaluate(STORED) if url.endswith((".pdf", ".zip"))] == []
    for typed in ("glossary/fornicator/", "glossary/fornicator/index.html", "glossary/fornicator"):
        page.goto(f"{address}{typed}?from=a-letter#main-text")
        expect(page.locator("h1")).to_have_text("Fornicator")
    assert page.url == f"{address}glossary/fornicator/?from=a-letter#main-text"
    assert len(Table(page, address).start("chess").press("[data-auto]").log) > 1
    page.goto(f"{address}teach/booklet/?games=put,chess")
    expect(page.locator("[data-rule-card=chess]")).to_contain_text("The aim")
    expect(page.locator("[data-print]")).to_be_enabled()
    page.goto(f"{address}teach/link/?game=put&seed=7")
    assert code_in(page.locator("[data-code] img")).startswith(f"{address}games/put/?seed=7&")
    page.goto(f"{address}?q=chess")
    expect(page.locator("[data-hit]").first).to_contain_text("Chess")


def test_it_claims_only_what_is_stored_and_refills_the_rest(page, small):
    with hosted(small) as address:
        page.goto(address)
        keep_offline(page)
        whole = sorted(page.evaluate(STORED))
        remove_offline(page)
        assert page.evaluate(STORED) == []
        keep_offline(page)
        assert sorted(page.evaluate(STORED)) == whole
        # Another site at this origin clears the caches, and the reader only comes back to read.
        page.evaluate(CLEAR)
        page.reload()
        until(page, lambda: sorted(page.evaluate(STORED)) == whole)
    keep_offline(page)
    page.evaluate(CLEAR)
    keep_offline(page, "could not be stored. The site could not be reached.")
    with hosted(small, again_at=address):
        keep_offline(page)
    assert sorted(page.evaluate(STORED)) == whole


class WithholdingThePack(UnderSubPath):
    def do_GET(self):
        if self.path.endswith(PACK):
            self.connection.recv(1, socket.MSG_PEEK)
        else:
            super().do_GET()


def test_cancelled_part_way_it_keeps_nothing_and_can_begin_again(page, small):
    with hosted(small, handler=WithholdingThePack) as address:
        page.goto(address)
        page.click("[data-offline]")
        cancel = page.get_by_role("button", name="Cancel")
        cancel.click()
        expect(page.locator("[data-offline-status]")).to_contain_text("It was cancelled.")
        expect(cancel).to_be_hidden()
        assert page.evaluate("caches.keys()") == []
    with hosted(small, again_at=address):
        keep_offline(page)
    page.goto(f"{address}about/")
    expect(page.locator("h1")).to_have_text("About the edition")


def test_a_new_release_takes_over_whole_or_not_at_all(context, small):
    page = context.new_page()
    with hosted(small) as address:
        page.goto(address)
        keep_offline(page)
        edit(small / "about/index.html", "About the edition</h1>", "A new release</h1>")
        write_offline_worker(small, find_root() / "docs")
        page.goto(f"{address}about/")
        expect(page.locator("h1")).to_have_text("About the edition")
        keep_offline(page)
        page.reload()
        expect(page.locator("h1")).to_have_text("About the edition")
        # From outside the edition, watch the old release go.
        page.goto(f"{address}../")
        until(page, lambda: len(page.evaluate("caches.keys()")) == 1)
    page.goto(f"{address}about/")
    expect(page.locator("h1")).to_have_text("A new release")
    assert len(page.evaluate("caches.keys()")) == 1


def test_behind_a_host_that_rewrites_pages_they_are_kept_as_published(page, checkout):
    edit(checkout / "sources/edition.yml", "contact:", "contact: ann@example.org")
    assert main(["build", "--out", "built"]) == 0
    site = without_games(checkout / "built", checkout / "site")
    # Nor does a page that the host has lost or spoilt reach the store.
    edit(site / "texts/journal/index.html", "Be gracious", "Be glad")
    (site / "texts/holme/index.html").unlink()
    with hosted(site, handler=Rewriting) as address:
        assert "ann@example.org" not in page.goto(f"{address}about/").text()
        keep_offline(page)
    for place in "texts/journal/", "texts/holme/", "about/":
        assert (
            page.goto(address + place).body()
            == (checkout / "built" / place / "index.html").read_bytes()
        )
    expect(page.locator('a[href="mailto:ann@example.org"]')).to_have_text("ann@example.org")


@pytest.mark.parametrize("fault", ["of another release", "cut short", "a font changed"])
def test_a_download_that_is_not_the_one_published_is_refused(page, small, fault):
    file = next(small.rglob("*.woff2")) if fault == "a font changed" else small / PACK
    before = file.read_bytes()
    if fault == "of another release":
        edit(small / "texts/journal/index.html", "Be gracious", "Be glad")
        write_offline_worker(small, find_root() / "docs")
    spoilt = {"cut short": before[:-100], "a font changed": before[:-1] + bytes([before[-1] ^ 1])}
    file.write_bytes(spoilt.get(fault, before))
    with hosted(small) as address:
        page.goto(address)
        name = file.relative_to(small).as_posix()
        keep_offline(page, f"could not be stored. The site's copy of {name} is not the one")
    assert page.evaluate("navigator.serviceWorker.controller") is None


def test_the_edition_can_be_installed(page, address):
    page.goto(f"{address}about/")
    browser = page.context.new_cdp_session(page)
    found = browser.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == address
    for icon in json.loads(found["data"])["icons"]:
        size = page.evaluate(
            """async (url) => {
              const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
              return `${width}x${height}`;
            }""",
            address + icon["src"],
        )
        assert size == icon["sizes"]


def test_all_saved_games_are_downloaded_and_brought_back(table, tmp_path):
    page = table.start("put").press("[data-auto]").page
    record, log = table.record, table.log
    # The copy itself is beside the point here.
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(table.address)
    keep_offline(page, "cannot keep the site")
    with page.expect_download() as download:
        page.click("text=Download all saved games")
    download.value.save_as(file := tmp_path / "games.json")
    page.evaluate("localStorage.clear(), sessionStorage.clear()")

    (cut := tmp_path / "cut.json").write_bytes(file.read_bytes()[:-20])
    # As Notepad saves it.
    (resaved := tmp_path / "resaved.json").write_text(
        file.read_text("utf-8"), "utf-8-sig", None, "\r\n"
    )
    for given, told in (
        (cut, "not a whole file"),
        (resaved, "Added 1 game."),
        (file, "already had 1 game"),
    ):
        page.set_input_files("dialog[open] [type=file]", given)
        expect(page.locator("[data-backup-status]")).to_contain_text(told)
    page.goto(f"{table.address}games/put/")
    table.sit_down().press("[data-continue]")
    assert (table.record, table.log) == (record, log)
