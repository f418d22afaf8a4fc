"""One gesture makes one move, and a shared screen shows a hand only to whoever asked for it."""

from functools import partial

import pytest
from playwright.sync_api import expect

import playable
from support.games import swept
from support.hands import Finger, Keyboard, each_kind_of_decision, twice

CLICK = "selector => document.querySelector(selector).click()"


def moves(table):
    return len(playable.replay(table.record).turns)


def hands_shown(table):
    piles = table.page.locator('[data-pile^="hand/"]:has([data-card])')
    return [pile.get_attribute("data-pile") for pile in piles.all()]


@pytest.mark.parametrize("game", swept())
def test_a_double_tap_or_a_double_enter_makes_one_move_and_shows_no_hand(phone, game):
    page = phone.visit(game).page
    for position in each_kind_of_decision(game):
        for hand in Finger(phone), Keyboard(phone):
            phone.follow_link(position, people=position.table.seats)
            if page.is_visible("[data-uncover]"):
                twice(hand, "[data-uncover]")
                assert page.is_visible("[data-replay]"), "The tail made a move."
            hand.make_move(position, partial(last_twice, hand))
            after = playable.replay(phone.record)
            assert after.turns[:-1] == position.turns
            private = any(pile.seen_by == "owner" for pile in after.table.piles.values())
            if (after.to_act, after.table.bout) != (0, position.table.bout) and private:
                assert page.locator("[data-move]").count() == 0
                if not page.is_visible("[data-go-on]"):
                    public = {c for pile in after.view(None)["piles"] for c in pile["cards"]}
                    hands = page.locator('[data-pile^="hand/"] [data-card]').all()
                    assert {card.get_attribute("data-card") for card in hands} <= public


def last_twice(hand, control):
    """Only the press that makes the move is doubled, not one that lifts a man or unfolds a list."""

    def again():
        if hand.page.is_hidden("[data-replay]") or hand.page.is_visible("dialog[open]"):
            hand.again()

    if hand.page.is_visible("[data-replay]"):
        twice(hand, control, again)


def test_only_its_own_button_lifts_a_cover_and_quick_play_is_not_held_up(phone):
    page = phone.visit("put").page
    page.goto(f"{phone.address}games/put/?seed=5&players=person,person#play")
    phone.settle()
    again = 0
    while phone.state != "over":
        assert hands_shown(phone) == []
        expect(page.locator("[data-auto]")).to_be_disabled()
        # A script's click has no tail.
        page.evaluate(CLICK, "[data-auto]")
        assert hands_shown(phone.settle()) == []
        page.evaluate(CLICK, "[data-uncover]")
        (shown,) = hands_shown(phone.settle())
        before = playable.replay(phone.record)
        assert shown == f"hand/{before.to_act}"
        while page.is_visible("[data-move]"):
            phone.press("[data-auto]")
        while page.is_visible("[data-go-on]"):
            assert hands_shown(phone) == []
            again += playable.replay(phone.record).to_act == before.to_act
            page.evaluate(CLICK, "[data-go-on]")
            phone.settle()
    assert again


def test_a_control_that_stays_put_takes_every_press_but_a_held_key_makes_one_move(table):
    page = table.resume(playable.new_game("whist", seed=1), people=[0]).page
    keyboard, made = Keyboard(table), moves(table)
    page.focus("[data-auto]")
    twice(keyboard, "[data-auto]")
    assert moves(table) > made + 4
    table.at_rest().page.focus("[data-move]:not(.forbidden)")
    page.keyboard.down("Enter")
    made = moves(table.settle())
    expect(page.locator("[data-move]:focus")).to_be_visible()
    for _ in range(3):
        page.keyboard.down("Enter")
    assert moves(table.settle()) == made
