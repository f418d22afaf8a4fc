import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.hosting import hosted
from support.table import DESKTOP, PHONE, Table

# A busy machine can miss the usual five seconds, and only a failure waits this long.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Without windows, it opens a page for half the work. Failing that, Playwright has its own.
    return {**browser_type_launch_args, "executable_path": shutil.which("chromium-headless-shell")}


@pytest.fixture(scope="session")
def served(request):
    """The folder under test: a release build if RELEASE_SITE names one."""
    release = os.environ.get("RELEASE_SITE")
    return Path(release) if release else request.getfixturevalue("site")


@pytest.fixture(scope="session")
def address(served):
    with hosted(served) as address:
        yield address


@pytest.fixture
def open_page(new_context, address):
    """Opens pages that fail the test on any console error, 404 or outside request."""
    faults = []

    def open_page(**settings):
        context = new_context(**DESKTOP | settings)
        ours = (address, "blob:", "data:")
        context.on("request", lambda r: r.url.startswith(ours) or faults.append(r.url))
        context.on("response", lambda r: r.status < 400 or faults.append(f"{r.status} {r.url}"))
        context.on("console", lambda m: m.type != "error" or faults.append(m.text))
        context.on("weberror", lambda e: faults.append(str(e.error)))
        return context.new_page()

    yield open_page
    assert faults == []


@pytest.fixture
def table(open_page, address):
    return Table(open_page(), address)


@pytest.fixture
def phone(open_page, address):
    return Table(open_page(**PHONE), address)
