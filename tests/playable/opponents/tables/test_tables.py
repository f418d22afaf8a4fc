from itertools import product
from random import Random

import pytest

import playable
from playable.opponents.tables.common.weighing import danger
from playable.opponents.tables.ketch_dolt import LAPSE
from playable.tables.common.facts import board_in, laws_in
from support.playing import events, play, play_at_random
from support.tables import THROWS, outcomes, thrown


def share_won(name, games, rival, **asked):
    """Each seed's dice are played from both seats, so that equals would win just half."""
    won = 0
    for seed, gamester in product(range(games // 2), (0, 1)):
        game = playable.new_game(name, seed=seed, **asked)
        while not game.over:
            move, *others = game.legal_moves()
            if others:
                level = "gamester" if game.to_act == gamester else rival
                move = playable.choose(game.view(game.to_act, log=False), level, len(game.turns))
            game.play(move)
        won += game.winners == [gamester]
    return won / games


@pytest.mark.parametrize(
    ("name", "games", "share"),
    [("irish", 20, 0.9), ("back-gammon", 20, 0.9), ("tick-tack", 60, 0.75)],
)
def test_the_gamester_beats_random_play(name, games, share):
    assert share_won(name, games, "random") >= share


@pytest.mark.parametrize("name", ["irish", "back-gammon", "tick-tack"])
def test_the_gamester_beats_the_novice(name):
    assert share_won(name, 40, "novice") > 0.5


def test_the_gamester_binds_the_point_with_six_and_one():
    hint = playable.hint(thrown("irish", None, 6, 1).view(0))
    reason = "With 8 to 7 to follow, it blocks 1 new point and leaves no piece open to a hit."
    assert hint == ("13/7", reason)


def ways_to_hit(name, position, hit):
    """Out of 36, by playing each throw in the engine."""
    return sum((1 if a == b else 2) * hit(name, position, a, b) for a, b in THROWS)


def counted_as_dangerous(name, position):
    game = playable.new_game(name, position=position)
    view = game.view(0)
    return danger(board_in(view, 1 - game.to_act), laws_in(view))


def test_the_throws_counted_as_dangerous_are_those_that_hit_at_tick_tack():
    counts = set()
    for seed in range(20):
        game = playable.new_game("tick-tack", seed=seed, dice=[6, 5])
        play_at_random(game, seed, until=lambda game: len(game.turns) == 9)
        if not game.over:
            hits = ways_to_hit(
                "tick-tack", game.position, lambda *t: bool(events(thrown(*t), "hit"))
            )
            assert counted_as_dangerous("tick-tack", game.position) == hits
            counts.add(hits)
    assert len(counts) > 3


@pytest.mark.parametrize(
    ("blot_and_blocks", "irish", "back_gammon"),
    [("16:1", 5, 6), ("12:1", 1, 3), ("4:1", 0, 1), ("18:2 12:1", 0, 1), ("20:1 15:1", 16, 18)],
)
def test_and_so_they_are_in_the_races_where_doublets_differ(blot_and_blocks, irish, back_gammon):
    def can_hit(*throw):
        return any("bar" in end for end in outcomes(*throw))

    position = f"24:1 / {blot_and_blocks}"
    for name, ways in ("irish", irish), ("back-gammon", back_gammon):
        assert counted_as_dangerous(name, position) == ways_to_hit(name, position, can_hit) == ways


@pytest.mark.parametrize(("name", "ways"), [("irish", "1 throw"), ("back-gammon", "3 throws")])
def test_a_hint_counts_doublets_as_its_own_game_plays_them(name, ways):
    # The man must stop twelve from the adversary's: two 6s hit him; and fourfold, two 3s or 4s.
    game = play(thrown(name, "16:1 / 1:1", 2, 1), "16/14")
    assert f"by {ways} in 36" in playable.hint(game.view(0)).reason


def test_no_opponent_is_taken_with_a_why_not():
    for seed in range(30):
        readings = {"why-not": "penalty", "going-in": "on"}
        game = playable.new_game("tick-tack", seed=seed, readings=readings)
        while not game.over:
            level = Random(seed).choice(["novice", "gamester"])
            game.play(playable.choose(game.view(game.to_act), level))
        assert not events(game, "why-not")


def test_the_novice_is_dolted_at_its_stated_rate_and_the_gamester_never():
    game = play(thrown("ketch-dolt", None, 6, 2, 6, 3), "heap/6", "heap/2", "throw")
    view, tries = game.view(1), 3000
    lapses = [playable.choose(view, "novice", seed) for seed in range(tries)].count("heap/6")
    assert lapses == pytest.approx(tries / LAPSE, rel=0.35)
    assert {playable.choose(view, "gamester", seed) for seed in range(300)} == {"draw 6"}
