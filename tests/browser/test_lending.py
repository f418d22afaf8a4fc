"""A lent page notices its faults, and no test finds on it what an earlier one left there."""

from urllib.parse import urlsplit

import pytest

from support import relay
from support.hosting import BLANK, BLANK_PAGE, SUB_PATH, hosted, violations
from support.lending import Lender
from support.native import natively
from support.table import DESKTOP
from support.waiting import until

STATE = """() => [
  localStorage.length, sessionStorage.length, document.cookie, history.length, innerWidth,
  ...["print", "(prefers-color-scheme: dark)", "(prefers-reduced-motion)", "(forced-colors)"]
    .map((query) => matchMedia(query).matches),
]"""


@pytest.fixture
def borrow(browser, address):
    """Gives back the last page, and asks for another."""
    lender, loans = Lender(browser), []

    def borrow():
        if loans:
            lender.take_back(loans[-1])
        loans.append(lender.lend(address, DESKTOP))
        loans[-1].page.goto(f"{address}{BLANK_PAGE}?{len(loans)}")
        return loans[-1]

    yield borrow
    loans[-1].context.close()


def test_a_page_is_lent_again_as_good_as_new(borrow):
    page = (loan := borrow()).page
    new = page.evaluate(STATE)
    natively(page).evaluate("localStorage.a = sessionStorage.b = location.hash = 1")
    page.set_viewport_size({"width": 300, "height": 300})
    page.emulate_media(
        media="print", color_scheme="dark", reduced_motion="no-preference", forced_colors="active"
    )
    page.evaluate("console.error('A fault')")
    assert loan.faults == ["A fault"]
    assert all(now != was for now, was in zip(page.evaluate(STATE), new, strict=True))
    assert borrow() is loan
    assert (page.evaluate(STATE), loan.faults) == (new, [])


def test_one_that_has_been_rigged_is_not(borrow):
    loan = borrow()
    for rig in (
        lambda page: page.add_init_script("0"),
        lambda page: page.context.route("**/*.js", lambda route: route.abort()),
        lambda page: page.clock.install(),
        lambda page: page.evaluate("caches.open('kept').then(() => {})"),
    ):
        rig(loan.page)
        rigged, loan = loan, borrow()
        assert loan is not rigged


PICTURE = "new Image().src = url"
SCRIPT = "fetch(url).catch(() => {})"
FRAME = "document.body.appendChild(document.createElement('iframe')).src = url"
LINK, TAB = "location = url", "open(url)"
IN_A_WORKER = "(self.kept = new Worker('assets/table/worker/worker.js')).postMessage(url)"
AS_A_WORKER = "self.kept = new Worker(url)"


@pytest.fixture
def notices(borrow, monkeypatch):
    """Asks for an address in some way, and waits until these words have been noted."""
    monkeypatch.setattr(relay, "SCRIPT", f"onmessage = ({{ data: url }}) => {SCRIPT}")
    loan = borrow()

    def notices(asking, url, words):
        natively(loan.page).goto(loan.address + BLANK_PAGE)
        loan.page.evaluate(f"(url) => {{ {asking} }}", url)
        until(loan.page, lambda: words in str([loan.faults, violations]))

    yield notices
    # Once the page has gone, it can report nothing more.
    loan.context.close()
    violations.clear()


def test_a_missing_file_is_noticed_whatever_asks_for_it(notices):
    for number, asking in enumerate([PICTURE, SCRIPT, IN_A_WORKER, AS_A_WORKER, FRAME, LINK, TAB]):
        notices(asking, path := f"{SUB_PATH}missing-{number}", f"404 {path}")


def test_so_is_another_host(notices, tmp_path):
    (tmp_path / "page.html").write_text(BLANK)
    (tmp_path / "download.zip").write_bytes(b"PK")
    ways = [(way, "page.html") for way in (PICTURE, SCRIPT, IN_A_WORKER, FRAME, LINK, TAB)]
    for asking, file in *ways, (LINK, "download.zip"):
        with hosted(tmp_path) as another:
            notices(asking, another + file, urlsplit(another).netloc)
