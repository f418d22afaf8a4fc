import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.hosting import Unchanging, hosted, violations
from support.lending import SAVING_DATA, Lender
from support.table import DESKTOP, PHONE, Table

# A busy machine can miss the usual five seconds, and only a failure waits this long.
expect.set_options(timeout=30_000)

THRIFT = [
    # It draws in software either way, and so needs no process to stand for a GPU.
    "--disable-gpu",
    "--in-process-gpu",
    # Nor one for the network, nor a new frame for each page. The first feature is Playwright's.
    "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2,"
    "RenderDocument:level/crashed-frame",
    # Most pages are closed before an optimiser, or threads for garbage, could repay their cost.
    "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up --max-optimized-bytecode-size=0 "
    "--single-threaded-gc",
]
# With no memory for pixels, a page is laid out, painted and pressed as ever, but comes out blank.
DRAW_NOTHING = "--force-gpu-mem-available-mb=0"


@pytest.fixture(scope="session")
def base_url():
    """No test has one. The plugin's own fixture is written in a way that pytest deprecates."""


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Without windows, it opens a page for half the work. Failing that, Playwright has its own.
    shell = shutil.which("chromium-headless-shell")
    return {**browser_type_launch_args, "executable_path": shell, "args": [*THRIFT, DRAW_NOTHING]}


@pytest.fixture
def drawing_browser(launch_browser):
    """For a test that takes a screenshot."""
    with launch_browser(args=THRIFT) as browser:
        yield browser


@pytest.fixture(scope="session")
def served(request):
    """The folder under test: a release build if RELEASE_SITE names one."""
    release = os.environ.get("RELEASE_SITE")
    return Path(release) if release else request.getfixturevalue("site")


@pytest.fixture(scope="session")
def address(served):
    with hosted(served, handler=Unchanging) as address:
        yield address


@pytest.fixture(autouse=True)
def within_the_policy():
    yield
    reported, violations[:] = violations[:], []
    assert reported == []


@pytest.fixture
def new_context(new_context):
    def saving_data(**settings):
        context = new_context(**settings)
        context.add_init_script(SAVING_DATA)
        return context

    return saving_data


@pytest.fixture(scope="session")
def lender(browser):
    return Lender(browser)


@pytest.fixture
def open_page(lender, address, request):
    """Opens pages that fail the test on any console error, 404 or outside request."""
    loans, failures = [], request.session.testsfailed

    def open_page(cold=False, **settings):
        loans.append(lender.lend(address, DESKTOP | settings, cold))
        return loans[-1].page

    yield open_page
    faults = [fault for loan in loans for fault in loan.faults]
    for loan in loans:
        lender.take_back(loan, passed=request.session.testsfailed == failures)
    assert faults == []


@pytest.fixture
def table(open_page, address):
    return Table(open_page(), address)


@pytest.fixture
def phone(open_page, address):
    return Table(open_page(**PHONE), address)
