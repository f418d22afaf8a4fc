"""Who sees what, on a table laid by hand."""

import pytest

import playable
from playable.core import Pile
from playable.core.view import pile_in, view_of


@pytest.fixture
def table():
    table = playable.new_game("whist").table
    table.piles.clear()
    table.exposed.clear()
    return table


@pytest.mark.parametrize(
    ("seen_by", "seats"), [("all", [0, 1, None]), ("owner", [1]), ("none", [])]
)
def test_a_pile_is_seen_only_by_those_whom_it_names_but_an_exposed_card_by_all(
    table, seen_by, seats
):
    table.lay(Pile("heap", seen_by, "row", owner=1, cards=["2C", "AS"]))
    table.exposed.add("AS")
    for seat in 0, 1, None:
        pile = pile_in(view_of(table, seat), "heap", 1)
        seen = (["2C", "AS"], 0) if seat in seats else (["AS"], 1)
        assert (pile["cards"], pile["hidden"]) == seen


def test_a_secret_line_is_in_its_owners_view_alone(table):
    table.tell("deal", "Ben looked.", secret_to=1)
    told = [view_of(table, seat, events=table.events[-1:])["events"] for seat in (0, 1, None)]
    assert told == [[], [{"text": "Ben looked.", "rule": "whist.deal"}], []]


def test_a_hand_is_shown_in_the_packs_order_after_any_cards_that_are_put_first(table):
    table.lay(Pile("hand", "owner", "hand", owner=0, cards=["2D", "KS", "3H", "AS"]))
    assert pile_in(view_of(table, 0), "hand", 0)["cards"] == ["AS", "KS", "3H", "2D"]
    table.sort_hands(["2D", "3H"])
    assert pile_in(view_of(table, 0), "hand", 0)["cards"] == ["2D", "3H", "AS", "KS"]
