import chess
import pytest

import playable
from support.playing import play

# The Queen's check on f2 forces Black to take her, and either way of taking gives a Stale.
SACRIFICE = "8/8/1Q6/8/8/8/6r1/5k1K w - - 0 1"


def start(position, **readings):
    return playable.new_game("chess", seed=0, position=position, readings=readings)


def played_out(game, *levels):
    while not game.over:
        game.play(playable.choose(game.view(game.to_act), levels[game.to_act], game.setup.seed))
    return game


@pytest.mark.parametrize("level", ["novice", "gamester"])
def test_it_mates_rather_than_give_a_stale(level):
    game = start("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1")
    assert playable.choose(game.view(0), level) == "f1f8"


@pytest.mark.parametrize("level", ["novice", "gamester"])
def test_it_leaves_a_man_whose_capture_would_give_a_stale(level):
    view = start("7k/5n2/6K1/8/8/8/8/5Q2 w - - 0 1").view(0)
    assert "f1f7" not in {playable.choose(view, level, seed) for seed in range(3)}
    assert "Beware of f1 to f7" in playable.hint(view).reason


def test_it_gives_away_its_last_man_to_be_staled_only_if_that_wins():
    hint = playable.hint(start(SACRIFICE).view(0))
    assert (hint.move, "stalemate" in hint.reason) == ("b6f2", True)
    assert played_out(start(SACRIFICE), "gamester", "gamester").winners == [0]
    assert playable.choose(start(SACRIFICE, stale="draw").view(0)) != "b6f2"


@pytest.mark.parametrize(
    ("position", "key"),
    [("kbK5/pp6/1P6/8/8/8/8/R7", "a1a6"), ("r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1", "d2d8")],
)
def test_only_the_gamester_gives_up_a_rook_to_mate_in_two(position, key):
    view = start(f"{position} w - - 0 1").view(0)
    assert playable.choose(view, "gamester") == key != playable.choose(view, "novice")


@pytest.mark.parametrize("men", ["R3K3", "3QK3", "2B1KB2"])
def test_the_gamester_mates_a_bare_king(men):
    game = played_out(start(f"8/8/8/4k3/8/8/8/{men} w - - 0 1"), "gamester", "novice")
    assert chess.Board(game.position).is_checkmate()


@pytest.mark.parametrize(
    ("levels", "winner"),
    [(("gamester", "random"), 0), (("novice", "gamester"), 1), (("random", "novice"), 1)],
)
def test_the_better_player_wins(levels, winner):
    assert played_out(playable.new_game("chess", seed=1), *levels).winners == [winner]


@pytest.mark.parametrize("level", ["novice", "gamester"])
@pytest.mark.parametrize(("rook", "answer"), [("R", "accept draw"), ("r", "decline draw")])
def test_it_draws_stakes_only_when_it_is_losing(level, rook, answer):
    game = play(start(f"4k3/8/8/{rook}7/8/8/8/4K3 w - - 0 1"), "offer draw")
    assert playable.choose(game.view(1), level) == answer
