import pytest

from support.axe import faults
from support.native import phone, table
from support.reading import open_tab, switch
from support.table import Table

__all__ = ["phone", "table"]

ANSWERED = "#reckoner:is([data-reckoner=done], [data-reckoner=refused], [data-reckoner=error])"


def open_reckoner(table, game):
    table.page.goto(f"{table.address}games/{game}/")
    open_tab(table.page, "How to play").click("[data-reckon]")
    return table.page


def reckon(page, **fields):
    for name, typed in fields.items():
        page.fill(f"#reckon-{name.replace('_', '-')}", typed)
    page.click("#reckoner .chief")
    page.wait_for_selector(ANSWERED, timeout=120_000)
    return page.text_content("[data-outcome]")


def test_a_typed_hand_is_reckoned_in_the_runtime_with_its_rules_and_rivals(open_page, address):
    page = open_reckoner(Table(open_page(), address), "cribbidge")
    assert not any("table/worker" in worker.url for worker in page.workers)
    assert "(7H) is given twice" in reckon(page, hand_0="7h, 8♥ 2C", turned="7H")
    assert reckon(page, turned="9h") == "The hand scores 7."
    assert page.locator("[data-item] > b").all_text_contents() == ["2", "2", "3"]
    assert "scores 4" in page.text_content("[data-variant='flush.whole-hand']")
    assert faults(page, "#reckoner") == []

    page.click("[data-item='cribbidge.flush'] a")
    assert not page.is_visible("#reckoner")
    assert page.is_visible("[data-passage='holme-cribbidge-4'].lit")
    switch(page, "flush", "whole-hand")
    open_tab(page, "How to play").click("[data-reckon]")
    assert reckon(page) == "The hand scores 4."


def test_cards_are_picked_by_tap_and_by_key_on_a_phone(phone):
    page = open_reckoner(phone, "noddy")
    page.tap("[data-hand] [data-pick]")
    for card in ("KS", "2S", "QH", "2S", "5D"):
        page.tap(f".pack [data-card='{card}']", position={"x": 12, "y": 20})
    assert page.input_value("#reckon-hand-0") == "K♠ Q♥ 5♦"
    spades = [card.bounding_box() for card in page.locator(".pack .suit-S").all()]
    assert spades[1]["x"] - spades[0]["x"] >= 24
    assert spades[0]["x"] >= 0 and spades[-1]["x"] + spades[-1]["width"] <= 360

    page.focus("#reckon-turned")
    for key in ("Tab", "Enter", "Tab", "ArrowDown", "ArrowDown", *["ArrowRight"] * 9, "Space"):
        page.keyboard.press(key)
    assert page.input_value("#reckon-turned") == "5♣"
    assert reckon(page) == "The hand scores 26."


def test_cards_are_counted_as_typed_and_a_full_hand_takes_no_more(phone):
    page = open_reckoner(phone, "picket")
    count = page.locator("[data-count]").first
    assert count.text_content() == "0 of 12"
    page.fill("#reckon-hand-0", "ace of spades, KS QS Kn♠ 10s AHKHQH AD 7D and the ace of clubs")
    assert count.text_content() == "11 of 12"
    page.tap("[data-hand] [data-pick]")
    for card in "6C", "7C":
        page.tap(f".pack [data-card='{card}']", position={"x": 12, "y": 20})
    assert page.input_value("#reckon-hand-0") == "A♠ K♠ Q♠ J♠ 10♠ A♥ K♥ Q♥ A♦ 7♦ A♣ 6♣"
    assert count.text_content() == "12 of 12"
    assert "7♣ was not added" in page.text_content("#reckoner [role=alert]")
    page.check("[aria-label='Second hand: dealt a blank']")
    assert "scores 37" in reckon(page, hand_1="9S 8S JH TH 9H KD QD JD KC QC JC 8C")
    page.click("#reckoner [type=reset]")
    assert count.text_content() == "0 of 12"


def test_a_phones_emoji_are_cards_and_the_play_is_not_taken_to_be_over(phone):
    page, counts = open_reckoner(phone, "cribbidge"), []
    for typed in "5❤️ 5♠️", "5❤️ 5♠️ 5️⃣🍀", "5❤️5♠️5♧🔟🔶", "5❤️ 5♠️ 5♧ 6h 7h":
        page.fill("#reckon-hand-0", typed)
        counts.append(page.text_content("[data-count]"))
    assert counts == ["2 of 3", "3 cards", "4 cards", "5 of 4"]
    assert "scores 0 and 2," in reckon(page, hand_0="", played="6♦️ 9❤️")
    page.check("[name=finished]")
    assert "scores 0 and 3," in reckon(page)


def test_a_game_in_progress_is_left_alone(table):
    table.start("bouillotte")
    before = table.record, table.log
    page = table.page
    open_tab(page, "How to play").click("[data-reckon]")
    page.click("[data-add]")
    page.check("[aria-label='Third hand: dropped out']")
    hands = {"hand_0": "AS KS 9D", "hand_1": "QH 9H 8C", "hand_2": "AH KH QC", "hand_3": "AD KC 8S"}
    assert reckon(page, **hands, turned="8H").startswith("The second hand takes the pot.")
    page.keyboard.press("Escape")
    assert (table.record, table.log, table.state) == (*before, "ready")
    assert table.press("[data-auto]").record != before[0]


@pytest.mark.parametrize(
    ("game", "fields", "answer"),
    [
        ("hazard", {}, "The caster throws out"),
        ("noddy", {"played": "5S 5H 5D KC 6S"}, "The play scores 0, 4, 14, 2 and 2"),
        ("gleek", {"hand_0": "AS AH AD AC KS KH KD JH 5H 9C 8C 7D", "turned": "7H"}, "16"),
        ("bone-ace", {"hand_0": "KS QS AD", "hand_1": "2C 3C AH"}, "second hand takes the Bone,"),
        (
            "post-and-paire",
            {"hand_0": "KS TH AD", "hand_1": "9S 9D 5C", "turned": "4C"},
            "first hand takes the Post.",
        ),
        (
            "picket",
            {
                "hand_0": "AS KS QS JS TS AH KH QH AD 7D AC 6C",
                "hand_1": "9S 8S JH TH 9H KD QD JD KC QC JC 8C",
            },
            "scores 97",
        ),
    ],
)
def test_each_reckoner_runs_on_its_page(table, game, fields, answer):
    page = open_reckoner(table, game)
    assert answer in reckon(page, **fields)
    assert page.locator("[data-item] a").count()
