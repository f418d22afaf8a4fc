"""The cloth is mended from move to move, and must come out as if it had been drawn afresh."""

import json

import pytest

DRAWN = "[data-cloth] > :not(.prompt)"
# What has lately been gained is marked only for someone who was there.
AS_TREES = """(areas) => {
  document.querySelectorAll(".change").forEach((mark) => mark.remove());
  document.querySelector(".took-the-trick")?.classList.remove("took-the-trick");
  const tree = (node) => node.data ?? [
    node.tagName,
    Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
    [...node.childNodes].map(tree),
  ];
  // Playwright would take far longer to carry so many small things.
  return JSON.stringify(areas.map(tree));
}"""
COUNT_REMARKS = """() => {
  window.remarks = 0;
  new MutationObserver((changes) => {
    remarks += changes.filter(({ addedNodes }) => addedNodes[0]?.className === "remark").length;
  }).observe(document.querySelector("[data-cloth]"), { childList: true });
}"""


@pytest.mark.parametrize("game", ["gleek", "cribbidge", "lanterloo", "irish", "dubblets", "chess"])
def test_nothing_of_an_earlier_move_is_left_on_the_cloth(table, game):
    # The text is beside the table at one game only, since it makes each move cost more.
    table.page.goto(f"{table.address}games/{game}/{'' if game == 'irish' else 'table/'}?seed=7")
    page = table.sit_down().press("[data-start]").page
    for _ in range(2):
        for _ in range(7):
            if table.state == "ready" and not page.is_visible("[data-go-on]"):
                table.press("[data-hint]")
            table.press("[data-auto]")
        while page.is_visible("[data-go-on]"):
            table.press("[data-go-on]")
        mended = json.loads(page.eval_on_selector_all(DRAWN, AS_TREES))
        page.reload()
        table.settle()
        assert mended == json.loads(page.eval_on_selector_all(DRAWN, AS_TREES))


@pytest.mark.parametrize(
    ("game", "thing"),
    [
        ("gleek", ".far .plaque"),
        ("cribbidge", ".hole"),
        ("irish", ".point"),
        ("chess", "[data-house]"),
    ],
)
def test_what_a_move_does_not_change_is_not_made_again(table, game, thing):
    first = table.start(game).page.query_selector(f"[data-cloth] {thing}")
    before = table.record
    assert table.press("[data-auto]").record != before
    assert first.evaluate("drawn => drawn.isConnected")


@pytest.mark.parametrize(("game", "place"), [("irish", ".point"), ("chess", "[data-house=e5]")])
def test_a_board_that_has_been_drawn_many_times_answers_a_press_once(table, game, place):
    table.start(game)
    for _ in range(6):
        table.press("[data-auto]")
    page = table.page
    page.evaluate(COUNT_REMARKS)
    page.locator(f"{place}:not(.liftable, .own, .target)").first.click()
    assert page.evaluate("remarks") == 1
    assert not page.evaluate("document.activeElement.closest('[aria-hidden]')")
