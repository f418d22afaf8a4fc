"""A table whose Worker is answered by this Python, for tests of the page alone.

Starting Pyodide is nearly all the cost of a browser test. The handler is the same, and
tests/browser/test_every_game.py holds Pyodide's answers to native Python's.
"""

import pytest

from playable.browser.handler import RequestHandler
from support.table import PHONE, Table

RELAY = """
let answered = Promise.resolve();
self.onmessage = ({ data }) => answered = answered.then(async () => {
  if (data.runtime) return self.postMessage({ reply: "{}" });
  const response = await fetch("native", { method: "POST", body: JSON.stringify(data) });
  self.postMessage({ reply: await response.text() });
});
"""


def natively(page):
    answer, context = RequestHandler().answer, page.context
    context.route(
        "**/worker/worker.js", lambda r: r.fulfill(body=RELAY, content_type="text/javascript")
    )
    context.route("**/worker/native", lambda r: r.fulfill(body=answer(r.request.post_data)))
    return page


@pytest.fixture
def table(open_page, address):
    return Table(natively(open_page()), address)


@pytest.fixture
def phone(open_page, address):
    return Table(natively(open_page(**PHONE)), address)
