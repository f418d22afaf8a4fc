"""A bowl delivered at v runs v * v / 600 millimetres from the trig, at 2000,6000."""

import pytest

import playable
from playable.core import BadSetup
from support.balls import struck, verdict
from support.playing import events, refusal

GREEN = {"ground": "round"}
JACK = "30000,6000"


def on_the_green(position, *moves, **readings):
    return struck("bowling", position, *moves, readings=GREEN | readings)


def test_the_higher_die_leads():
    games = [playable.new_game("bowling", seed=seed) for seed in range(8)]
    for game in games:
        throws = [c for c in events(game, "first-lead")[-1].text if c.isdigit()]
        assert game.to_act == throws.index(max(throws))
    assert {game.to_act for game in games} == {0, 1}


def test_the_leader_leads_the_jack_and_bowls_first_and_then_they_alternate():
    game = on_the_green("- / - / - / 1", "jack 4100 0")
    assert game.position == "30016,6000 / - / - / 1"
    for move in ("bowl 3000 0", "bowl 3100 200", "bowl 3100 -200"):
        game.play(move)
    assert [seat for seat, _ in game.turns] == [1, 1, 0, 1]


@pytest.mark.parametrize(
    ("move", "leader"), [("jack 4054 0", 1), ("jack 4055 0", 0), ("jack 4800 0", 1)]
)
def test_a_jack_short_of_thirty_yards_or_off_the_ground_loses_the_lead(move, leader):
    game = on_the_green("- / - / -", move)
    assert (game.to_act, bool(events(game, "lead-lost"))) == (leader, bool(leader))


@pytest.mark.parametrize(
    ("bowls", "readings", "expected", "leader"),
    [
        ("30300,6000 30000,6900 / 28900,6000 30000,4600", {}, ("casts", 2, 0), 0),
        ("30300,6000 30000,6900 / 28900,6000 dead", {"casts": "one-an-end"}, ("casts", 1, 0), 0),
        ("30500,6000 30000,6900 / 29700,6000 30000,4600", {}, ("casts", 0, 1), 1),
        ("dead dead / 10000,6000 30000,1000", {}, ("casts", 0, 2), 1),
        ("30300,6000 30000,6900 / 29700,6000 dead", {}, (None, 0, 0), 0),
        ("dead dead / dead dead", {}, (None, 0, 0), 0),
    ],
)
def test_each_nearer_bowl_scores_and_the_winner_leads(bowls, readings, expected, leader):
    game = on_the_green(f"{JACK} / {bowls}", **readings)
    assert (verdict(game), game.to_act) == (expected, leader)


def test_a_bowl_turns_another_out_of_place():
    # It arrives at 1000; of that, the struck bowl takes 800 and runs 1066, and it keeps 200.
    game = on_the_green("30000,8000 / - / 27120,6000 / 1", "bowl 4000 0")
    assert events(game, "knock")
    assert game.position == "30000,8000 / 27066,6000 / 28186,6000 / 1"


def test_a_bowl_off_the_ground_is_dead():
    game = on_the_green(f"{JACK} / - / -", "bowl 4000 2000")
    assert events(game, "dead-bowl")
    assert game.position == f"{JACK} / dead / - / 0"


def test_a_jack_knocked_off_voids_the_end():
    game = on_the_green(f"{JACK} / - / 30000,7000 / 1", "bowl 6000 0")
    assert events(game, "jack-off")
    assert (game.scores, game.position) == ([0, 0], "- / - / - / 1")


@pytest.mark.parametrize(
    ("ground", "move", "lies"),
    [
        ("round", "bowl 4100 0", (30_017, 6000)),
        ("biased", "bowl 4100 0 right", (29_897, 7849)),
        ("biased", "bowl 4100 0 left", (29_897, 4151)),
        ("alley", "bowl 4100 0", (30_017, 1500)),
        ("table", "bowl 1025 0", (250 + 3502, 450)),
    ],
)
def test_each_ground_has_its_own_run(ground, move, lies):
    game = struck("bowling", "4900,100 / - / -", move, readings={"ground": ground})
    place = tuple(map(int, game.position.split(" / ")[1].split(",")))
    assert place == pytest.approx(lies, abs=6)


@pytest.mark.parametrize(("ground", "dead"), [("round", False), ("alley", True)])
def test_an_alley_is_narrow(ground, dead):
    game = struck("bowling", "30000,100 / - / -", "bowl 4100 300", readings={"ground": ground})
    assert bool(events(game, "dead-bowl")) == dead


def test_five_casts_win():
    game = on_the_green("- / - / -")
    for _ in range(3):
        for move in ("jack 4200 0", "bowl 4000 0", "bowl 0 3000", "bowl 3900 0", "bowl 0 3000"):
            game.play(move)
    assert (game.scores, game.winners) == ([6, 0], [0])


def test_a_game_of_short_jacks_is_drawn_at_last():
    game = on_the_green("- / - / -", *["jack 1000 0"] * 100)
    assert (game.over, game.winners, len(events(game, "limit"))) == (True, [], 1)


@pytest.mark.parametrize(
    ("ground", "move", "rule", "reason"),
    [
        ("biased", "Flee, flee!", "cries", "takes no notice"),
        ("biased", "bowl 4100 0", "bias", "left or right"),
        ("round", "bowl 4100 0 left", "bias", "no bias"),
        ("round", "bowl 7100 0", "bowl", "too strong"),
        ("round", "bowl fast 0", "bowl", "whole numbers"),
        ("round", "bowl 4100 0 from 500", "bowl", "starting mark"),
    ],
)
def test_a_forbidden_delivery_is_refused_with_its_reason(ground, move, rule, reason):
    refused = refusal(struck("bowling", f"{JACK} / - / -", readings={"ground": ground}), move)
    assert refused.rule == f"bowling.{rule}"
    assert reason in refused.reason


@pytest.mark.parametrize(
    "position",
    ["", "- / 9000,500 / -", f"{JACK} / - / dead", f"{JACK} / {JACK} / -", "50000,10 / - / -"],
)
def test_an_impossible_position_is_refused(position):
    with pytest.raises(BadSetup, match="cannot be set up"):
        struck("bowling", position)


def test_a_position_may_be_typed_with_any_spacing():
    game = struck("bowling", " 30000, 6000/29700,6100  Dead /31000,6000/ 0")
    assert game.position == "30000,6000 / 29700,6100 dead / 31000,6000 / 0"
