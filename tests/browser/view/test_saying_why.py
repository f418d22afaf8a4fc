"""The table says how a deal or a game came out, and why a press did nothing."""

from playwright.sync_api import expect

import playable
from support.fit import close_a_deal, last_move_of_a_deal
from support.hands import Finger, Keyboard, each_kind_of_decision
from support.playing import play
from support.reading import open_crux
from support.remarks import remark


def test_a_deals_reckoning_leads_to_its_rules_and_lifts_off_the_table(table):
    page = close_a_deal(table.visit("gleek"), *last_move_of_a_deal("gleek")).page
    expect(page.locator("[data-standings] li")).to_have_count(3)
    page.click('[data-scored="gleek.twenty-two"] a')
    expect(page.locator('[data-rule="gleek.twenty-two"].lit')).to_be_in_viewport()
    page.click("[data-see-table]")
    expect(page.locator("[data-result]")).to_be_hidden()
    table.press("[data-go-on]")
    expect(page.locator("[data-result]")).to_have_count(0)


def test_a_stalemate_gives_its_own_reason_and_lights_its_own_sentence(table):
    game = play(playable.new_game("chess", position="7k/8/5K2/6Q1/8/8/8/8 w - - 0 1"), "g5g6")
    page = table.visit("chess").follow_link(game).page
    expect(page.locator('[data-reason="chess.stale"]')).to_contain_text("stalemate")
    expect(page.locator("[data-lit-words]")).to_contain_text("Stale")
    expect(page.locator("[data-standings] .won")).to_have_text("Black 1")


def test_every_tap_on_a_phone_is_answered_beside_the_finger(phone):
    bidding, *_ = each_kind_of_decision("gleek")
    finger, card = (
        Finger(phone.visit("gleek").follow_link(bidding)),
        ".near .fan:last-child .card:last-child",
    )
    finger.press(card)
    assert remark(phone, card).startswith("You cannot play a card just now.")
    finger.press(".seat:first-child .card:last-child")
    assert remark(phone).startswith("You cannot move that.")

    following = playable.new_game("whist", seed=7)
    play(following, following.legal_moves()[0])
    phone.visit("whist").follow_link(following, [following.to_act])
    finger.press(".card.forbidden")
    assert "must follow suit" in remark(phone, ".card.forbidden >> nth=0")
    phone.follow_link(following, [(following.to_act + 1) % 4])
    finger.press(card)
    assert remark(phone) == "First press “Play on from here”."

    phone.at_rest().page.tap("[data-undo]", force=True)
    expect(phone.page.locator(".remark")).to_have_text("You have made no move to take back.")


def test_a_refused_reading_is_explained_in_its_dialog_and_in_the_text(phone):
    page, switch = phone.visit("lanterloo").page, "[data-crux=pack] [value=short]"
    phone.follow_link(playable.new_game("lanterloo", players=8, seed=1))
    phone.choose("[data-open=readings]").page.locator(f"dialog {switch}").dispatch_event("click")
    expect(page.locator("dialog[open] [data-refusal]")).to_be_in_viewport(ratio=1)
    page.click("text=Done")
    page.tap("[data-show-pane=read]")
    open_crux(page, "pack")
    page.locator(f".reading {switch}").dispatch_event("click")
    expect(page.locator(".reading [data-refusal]")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-refusal]")).to_contain_text("players")


def test_the_menu_opens_and_closes_by_keyboard_and_hands_the_focus_back(table):
    page, keyboard = table.visit("put").page, Keyboard(table)
    page.focus("[data-open=menu]")
    for control in "[data-open=menu]", "[data-saved-games]":
        keyboard.press(control)
    expect(page.locator("dialog[open]")).to_have_accessible_name("Saved games")
    page.keyboard.press("Escape")
    expect(page.locator("[data-open=menu]")).to_be_focused()
