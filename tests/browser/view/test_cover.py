"""On a shared screen, only the next player's own press lifts the cover."""

import pytest
from playwright.sync_api import expect

from support.hands import UNCOVERED

PASS = "text=Pass: choose last"
SHOWN = '[data-pile^="hand/"]:has([data-card])'


@pytest.fixture
def page(phone):
    """Lanterloo, with the first player's cards showing, and a clock that stands still."""
    page = phone.page
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.add_init_script("localStorage.setItem('tib-and-tom/pace', 'instant')")
    page.goto(f"{phone.address}games/lanterloo/?seed=7&players=person,person,person,person#play")
    phone.settle().press("[data-uncover]")
    page.clock.run_for(2000)
    return page


@pytest.mark.parametrize("gap", [350, 1000])
def test_taps_on_one_spot_never_lift_it_but_the_next_tap_on_its_button_does(phone, page, gap):
    spot = page.eval_on_selector(PASS, UNCOVERED)
    for _ in range(5):
        page.touchscreen.tap(*spot)
        assert phone.settle().page.locator(SHOWN).count() == 0
        page.clock.run_for(gap)
    page.touchscreen.tap(*spot)
    page.touchscreen.tap(*page.eval_on_selector("[data-uncover]", UNCOVERED))
    expect(page.locator(SHOWN)).to_have_count(1)


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_one_key_never_lifts_it_until_it_has_been_left_alone(phone, page, key):
    page.focus(PASS)
    for gap in 350, 350, 1000, 1000, 1300:
        page.keyboard.press(key)
        assert phone.settle().page.locator(SHOWN).count() == 0
        page.clock.run_for(gap)
    expect(page.locator(".remark")).to_contain_text("wait a moment and press once")
    page.keyboard.press(key)
    expect(page.locator(SHOWN)).to_have_count(1)
