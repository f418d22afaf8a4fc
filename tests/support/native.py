"""A table whose Worker is answered by this Python, for tests of the page alone.

Starting Pyodide is nearly all the cost of a browser test. The handler is the same, and
tests/browser/test_every_game.py holds Pyodide's answers to native Python's.
"""

import pytest

from support import relay
from support.table import PHONE, Table


def natively(page):
    page.context.add_cookies([relay.COOKIE])
    return page


@pytest.fixture
def table(open_page, address):
    return Table(natively(open_page()), address)


@pytest.fixture
def phone(open_page, address):
    return Table(natively(open_page(**PHONE)), address)
