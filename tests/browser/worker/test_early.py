"""When the engine is got ready before Play, and when it is not."""

import pytest

from support import relay
from support.hosting import hosted
from support.native import natively
from support.table import DESKTOP, PHONE, Table

EAGER = """self.mayFetchEarly = true;
self.workers = 0;
self.Worker = class extends Worker {
  constructor(script, ...rest) {
    super(script, ...rest);
    workers += String(script).endsWith("table/worker/worker.js");
  }
}"""
HIDDEN = """self.tabHidden = true;
Object.defineProperty(document, "hidden", { get: () => tabHidden })"""
# By the end of this, a page that meant to start its Worker has done so.
WHEN_IDLE = """async () => {
  for (let round = 0; round < 3; round++) {
    await new Promise((done) => requestIdleCallback(done, { timeout: 2000 }));
    await new Promise((done) => setTimeout(done, 30));
  }
  return workers;
}"""
# It is made to run in the Worker, where Python is about to be started.
NOTE_PRIORITIES = """self.priorities = new Set();
self.fetch = new Proxy(fetch, {
  apply: (fetch, _, given) => (priorities.add(given[1].priority), fetch(...given)),
});
self.requests = [];
JSON.stringify = new Proxy(JSON.stringify, {
  apply: (write, _, given) => (given[0]?.do && requests.push(given[0].do), write(...given)),
});
"""
ONCE_REHEARSED = """async () => {
  for (let round = 0; round < 1200 && requests.length < 3; round++) {
    await new Promise((done) => setTimeout(done, 100));
  }
  return [[...priorities], requests];
}"""


@pytest.fixture
def reader(new_context):
    def reader(*scripts, **settings):
        page = natively(new_context(**DESKTOP | settings).new_page())
        page.add_init_script(";".join([EAGER, *scripts]))
        return page

    return reader


def gets_ready(page):
    page.wait_for_function("() => workers === 1")


def waits(page):
    assert page.evaluate(WHEN_IDLE) == 0


def test_all_is_ready_before_play_and_the_page_is_untouched(
    open_page, address, served, monkeypatch
):
    # The host sends the real Worker in the relay's place, so that no route holds up its requests.
    real = (served / f"assets/table{relay.WORKER}").read_text(encoding="utf-8")
    monkeypatch.setattr(relay, "script", lambda: NOTE_PRIORITIES + real)
    page, fetched = natively(open_page(cold=True)), []
    page.add_init_script(EAGER)
    page.context.on("request", lambda request: fetched.append(request.url))
    with page.expect_response("**/demonstrations.json", timeout=120_000):
        table = Table(page, address).visit("cribbidge")
    (worker,) = page.workers
    assert worker.evaluate(ONCE_REHEARSED) == [["low"], ["start", "show", "move"]]
    assert (table.state, page.text_content("[data-loading]")) == ("idle", "")
    assert page.locator("link[href*='/parts/']").count() == 0

    early = set(fetched)
    assert table.press("[data-start]").state == "ready"
    assert set(fetched) == early
    page.evaluate("document.querySelector('[data-reckon]').click()")
    page.fill("#reckon-hand-0", "7H 8H 2C")
    page.fill("#reckon-turned", "9H")
    page.click("#reckoner .chief")
    page.wait_for_selector("[data-reckoner=done]")
    assert page.evaluate("workers") == 1


def test_on_a_phone_a_scene_waits_and_so_do_its_court_figures(reader, address):
    page = reader(**PHONE)
    page.goto(f"{address}scenes/belinda/")
    waits(page)
    assert page.locator(".reading :is(image, img:not([loading=lazy]))").count() == 0
    page.locator(".laid-cards").first.scroll_into_view_if_needed()
    page.wait_for_function("() => document.querySelector('.laid-cards img').naturalWidth")


def test_a_scene_and_a_table_alone_get_ready_too(reader, address):
    wide, narrow = reader(), reader(**PHONE)
    wide.goto(f"{address}scenes/belinda/")
    gets_ready(wide)
    narrow.goto(f"{address}games/put/table/")
    gets_ready(narrow)


def test_a_phone_waits_for_a_sign(reader, address):
    page = reader(**PHONE)
    for game, sign in ("put", "[role=tab][href='#how-to-play']"), ("hazard", ".panes :last-child"):
        page.goto(f"{address}games/{game}/")
        page.tap("[role=tab][href='#in-its-day']")
        waits(page)
        page.tap(sign)
        gets_ready(page)
    page.goto(f"{address}games/noddy/#reckoner")
    gets_ready(page)


def test_a_browser_that_saves_data_fetches_nothing_until_play(reader, address):
    page = reader("self.mayFetchEarly = false")
    table = Table(page, address).visit("hazard")
    page.click("[role=tab][href='#how-to-play']")
    page.hover("[data-start]")
    page.focus("[data-start]")
    waits(page)
    assert table.press("[data-start]").state == "ready"


def test_a_hidden_tab_waits_until_it_is_shown(reader, address):
    page = reader(HIDDEN)
    page.goto(f"{address}games/put/")
    waits(page)
    page.evaluate("tabHidden = false; document.dispatchEvent(new Event('visibilitychange'))")
    gets_ready(page)


@pytest.mark.parametrize("on_a_phone", [False, True], ids=["desktop", "phone"])
def test_a_frame_waits_to_be_seen_and_on_a_phone_to_be_touched(
    reader, address, tmp_path, on_a_phone
):
    frame = f'<iframe src="{address}games/put/table/" height="640" style="margin-top: 300vh">'
    (tmp_path / "index.html").write_text(f"<!doctype html><title>A class</title>{frame}</iframe>")
    page = reader(**PHONE) if on_a_phone else reader()
    with hosted(tmp_path) as elsewhere:
        page.goto(elsewhere)
    waits(framed := page.frames[1])
    page.locator("iframe").scroll_into_view_if_needed()
    if on_a_phone:
        waits(framed)
        framed.tap("[data-open=new-game]")
    gets_ready(framed)


def test_an_early_failure_is_not_shown_and_play_tries_again(reader, address):
    page = reader()
    page.context.route("**/worker/worker.js", lambda route: route.abort(), times=1)
    with page.context.expect_event("requestfailed"):
        table = Table(page, address).visit("put")
    assert (page.evaluate(WHEN_IDLE), table.state) == (1, "idle")
    assert table.press("[data-start]").state == "ready"
