from itertools import product

import pytest

import playable
from support.playing import events, play, refusal
from support.tables import outcomes, thrown

A_BLOT = "24:13 16:2 / 8:1 1:14"
ALL_BUT_FULL = "24:3 19:1 18:2 17:2 16:2 15:2 14:2 13:1 / 1:15"
# Seat 0 is in, and 5 and 3 would bring two other men to 12.
IN = "24:11 17:1 15:1 13:2 / 1:15"


def winning_throws(position, rule, **readings):
    throws = product(range(1, 7), repeat=2)
    return {t for t in throws if events(thrown("tick-tack", position, *t, **readings), rule)}


def test_all_the_men_begin_on_the_ace_point_and_six_five_has_two_plays():
    assert playable.new_game("tick-tack", dice=[1]).position == "24:15 / 1:15"
    assert outcomes("tick-tack", None, 6, 5) == {"24:13 19:1 18:1 / 1:15", "24:14 13:1 / 1:15"}


def test_five_throws_reach_eight_away_and_two_deuces_do_not():
    assert winning_throws(A_BLOT, "hit") == {(6, 2), (2, 6), (5, 3), (3, 5), (4, 4)}


def test_a_hit_will_not_pass_a_stop():  # Cotton p. 159
    stopped = "24:13 16:2 / 12:2 10:2 8:1 1:10"
    assert winning_throws(stopped, "hit") == {(6, 2), (2, 6), (5, 3), (3, 5)}


def test_a_hit_wins_one_and_takes_nobody_up():
    game = thrown("tick-tack", A_BLOT, 6, 2)
    assert (game.winners, game.scores) == ([0], [1, 0])
    assert "bar" not in game.position


def test_a_win_is_foretold_unless_the_player_must_see_it():
    def throw(**readings):
        return events(thrown("tick-tack", A_BLOT, 6, 2, **readings), "throw")[0].text

    assert "hit" in throw()
    assert throw(why_not="penalty") == "Anne threw 6 and 2."


def test_sixteen_throws_fill_the_second_table_for_two():
    sixes = {throw for throw in product(range(1, 7), repeat=2) if 6 in throw}
    assert winning_throws(ALL_BUT_FULL, "fill") == sixes | {(5, 1), (1, 5), (4, 2), (2, 4), (3, 3)}
    assert thrown("tick-tack", ALL_BUT_FULL, 6, 1).scores == [2, 0]


def test_a_throw_that_could_hit_or_fill_takes_the_two():
    position = ALL_BUT_FULL.replace("1:15", "8:1 1:14")
    assert thrown("tick-tack", position, 6, 1).scores == [2, 0]


def test_single_men_fill_only_under_that_reading():
    position = "24:10 18:1 17:1 16:1 15:1 14:1 / 1:15"
    assert not thrown("tick-tack", position, 6, 5).over
    assert thrown("tick-tack", position, 6, 5, fill="any").scores == [2, 0]


def test_going_in_wins_two_under_cottons_reading():  # p. 159
    assert winning_throws(IN, "going-in") == set()
    assert winning_throws(IN, "going-in", going_in="on") == {(5, 3), (3, 5)}
    assert thrown("tick-tack", IN, 5, 3, going_in="on").scores == [2, 0]


@pytest.mark.parametrize(
    "position", ["24:12 17:1 15:1 13:1 / 1:15", "24:10 17:1 15:1 13:2 12:1 / 1:15"]
)
def test_going_in_needs_ones_own_point_bound_and_the_other_empty(position):
    assert winning_throws(position, "going-in", going_in="on") == set()


def test_the_men_that_hold_the_point_do_not_go_in():  # “two other men”, p. 160
    assert winning_throws("24:10 15:1 13:4 / 1:15", "going-in", going_in="on") == set()


def test_a_neglected_hit_loses_one():  # p. 160
    def begun():
        return thrown("tick-tack", A_BLOT, 6, 2, why_not="penalty")

    assert play(begun(), "16/10", "10/8").scores == [1, 0]
    neglected = play(begun(), "24/18", "24/22")
    assert (neglected.scores, neglected.events[-1].rule) == ([0, 1], "tick-tack.why-not")


def test_a_hit_taken_in_place_of_going_in_loses_two():  # p. 160
    def begun():
        position = IN.replace("1:15", "10:1 1:14")
        return thrown("tick-tack", position, 5, 3, why_not="penalty", going_in="on")

    assert play(begun(), "17/12", "15/12").scores == [2, 0]
    assert play(begun(), "13/10").scores == [0, 2]


def test_a_man_touched_must_be_played():  # p. 160
    game = play(thrown("tick-tack", A_BLOT, 6, 2, why_not="penalty"), "touch 24")
    assert game.legal_moves() == ["24/18", "24/22"]
    assert refusal(game, "16/10").rule == "tick-tack.touch"
    assert playable.hint(game.view(0)).move in game.legal_moves()
    assert playable.replay(game.record()).legal_moves() == game.legal_moves()
    assert "not a move" in refusal(thrown("tick-tack", A_BLOT, 2, 1), "touch 24").reason


def test_a_die_may_be_wasted_only_under_that_reading():
    position = "24:1 1:14 / 20:13 13:2"
    assert len(outcomes("tick-tack", position, 6, 5)) == 1
    assert len(outcomes("tick-tack", position, 6, 5, must_play="any-order")) == 2


def test_failing_all_else_the_first_to_bear_wins_one():
    assert play(thrown("tick-tack", "2:1 / 19:15", 2, 2), "2/off").scores == [1, 0]
