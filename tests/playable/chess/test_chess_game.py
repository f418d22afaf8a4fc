"""How a game begins and ends, what the log points out, and the PGN."""

import io

import chess
import chess.pgn
import pytest

import playable
from support.playing import events, play, play_at_random, refusal

BARE_STALE = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"
BLOCKED_STALE = "k7/P7/1K6/8/7p/7P/8/8 b - - 0 1"
# Cotton, pp. 74-75.
SCHOLARS_MATE = ("e2e3", "e7e5", "d1h5", "b8c6", "f1c4", "g8f6", "h5f7")
TWO_MOVE_MATE = ("f2f3", "e7e6", "g2g4", "d8h4")


def start(position=chess.STARTING_FEN, readings=None, seed=0, **options):
    return playable.new_game("chess", 2, seed, readings, options, position=position)


def ending(game):
    assert game.over
    return game.events[-2].rule.removeprefix("chess."), game.winners


def pgn_of(game):
    return io.StringIO(game.view(None)["parts"]["chessboard"]["pgn"])


def test_the_first_move_goes_by_lot_to_either_colour():  # Cotton, p. 65
    games = [start(None, seed=seed) for seed in range(12)]
    assert {(game.to_act, game.position.split()[1]) for game in games} == {(0, "w"), (1, "b")}


@pytest.mark.parametrize("seed", range(6))
def test_whoever_gave_the_last_mate_begins_the_next_game(seed):  # Cotton, p. 65
    game = play(start(seed=seed, games=3), *TWO_MOVE_MATE)
    assert (game.to_act, game.scores) == (1, [0, 1])
    game.play("give over")
    assert (game.to_act, game.scores) == (1, [1, 1])
    game.play("give over")
    assert (game.winners, game.scores) == ([0], [2, 1])
    pgn = pgn_of(game)
    assert [chess.pgn.read_game(pgn).headers["Result"] for _ in range(3)] == ["0-1", "1-0", "1-0"]


@pytest.mark.parametrize(
    ("position", "reading", "winners"),
    [
        (BARE_STALE, "giver-loses", [1]),
        (BARE_STALE, "bare-only", [1]),
        (BARE_STALE, "draw", []),
        (BLOCKED_STALE, "giver-loses", [1]),
        (BLOCKED_STALE, "bare-only", []),
    ],
)
def test_the_giver_of_a_stale_loses(position, reading, winners):
    assert ending(start(position, {"stale": reading})) == ("stale", winners)


def test_a_stale_is_tested_before_a_dead_game():
    assert ending(start("k7/2K5/8/8/8/4B3/8/8 b - - 0 1")) == ("stale", [1])


@pytest.mark.parametrize(
    ("men", "reading", "dead"),
    [
        ("8", "minor", True),
        ("8", "kings-only", True),
        ("N7", "minor", True),
        ("b7", "minor", True),
        ("N7", "kings-only", False),
        ("B1b5", "minor", False),
        ("R7", "minor", False),
        ("P7", "minor", False),
    ],
)
def test_a_dead_game(men, reading, dead):
    game = start(f"4k3/8/8/8/8/{men}/8/4K3 w - - 0 1", {"dead-game": reading})
    assert (game.over, len(events(game, "dead-game")), game.winners) == (dead, dead, [])


def test_baring_the_king_does_not_win():
    assert not play(start("4k3/p7/8/8/8/8/8/R3K3 w - - 0 1"), "a1a7").over


def test_cottons_two_short_mates():
    assert ending(play(start(), *SCHOLARS_MATE)) == ("scholars-mate", [0])
    assert ending(play(start(), *TWO_MOVE_MATE)) == ("mate", [1])


def test_the_same_mate_late_in_a_game_is_not_a_scholars():
    late = chess.STARTING_FEN.replace("0 1", "0 30")
    assert ending(play(start(late), *SCHOLARS_MATE)) == ("mate", [0])


def test_a_pawn_mate():
    game = play(start("6bk/7p/5KP1/8/8/8/8/8 w - - 0 1"), "g6g7")
    assert ending(game) == ("pawn-mate", [0])


@pytest.mark.parametrize(
    ("great_men", "fourth_rank", "forks"),
    [("2r1r3", "2PP4", 1), ("2n1q3", "2PP4", 1), ("2r1r3", "3P4", 0), ("2p1r3", "2PP4", 0)],
)
def test_a_fork_is_a_guarded_pawn_before_two_great_men(great_men, fourth_rank, forks):  # p. 71
    game = play(start(f"6k1/8/{great_men}/8/{fourth_rank}/8/8/6K1 w - - 0 1"), "d4d5")
    assert len(events(game, "fork")) == forks


def test_cottons_check_by_discovery_wins_the_queen():  # pp. 72-73
    game = start(chess.STARTING_FEN.replace(" w ", " b "))
    play(game, "e7e5", "e2e4", "g8f6", "g1f3", "f6e4", "f3e5", "d7d6", "d1e2", "e4f6", "e5c6")
    assert game.events[-1].text == "White gave Check by discovery of the Queen."
    for answer in game.legal_moves():
        board = chess.Board(game.position)
        board.push_uci(answer)
        assert board.attacks(chess.C6) & board.pieces(chess.QUEEN, chess.BLACK)


@pytest.mark.parametrize(
    ("position", "move", "rule"),
    [
        ("r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1", "d5c7", "pawn-check"),
        ("5k2/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "check"),
    ],
)
def test_a_check_is_named(position, move, rule):
    assert play(start(position), move).events[-1].rule == f"chess.{rule}"


def test_giving_over_is_not_listed_and_loses():  # Cotton, p. 79
    game = start()
    assert len(game.legal_moves()) == 20
    assert ending(playable.replay(play(game, "Resign").record())) == ("give-over", [1])


def test_stakes_are_drawn_by_consent():
    game = play(start(), "offer draw")
    assert (game.to_act, game.legal_moves()) == (1, ["accept draw", "decline draw"])
    assert ending(play(game, "accept draw")) == ("draw", [])


def test_a_declined_offer_is_not_made_again_before_moving():
    game = play(start(), "offer draw", "decline draw")
    assert refusal(game, "offer draw").rule == "chess.draw"
    assert play(game, "e2e4", "e7e5", "offer draw").to_act == 1


def test_our_limit_ends_a_game_that_repeats_or_goes_nowhere():
    game = play(start(), *("g1f3", "g8f6", "f3g1", "f6g8") * 4)
    assert ending(game) == ("limit", [])
    nearly = "4k3/8/4K3/8/8/8/8/R7 w - - 149 90"
    assert ending(play(start(nearly), "a1a2")) == ("limit", [])
    assert ending(play(start(nearly), "a1a8")) == ("mate", [0])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("turn", "wb")
def test_the_chess_package_reads_our_pgn_back(seed, turn):
    game = start(chess.STARTING_FEN.replace(" w ", f" {turn} "), {"castling": "modern"})
    play_at_random(game, seed)
    read = chess.pgn.read_game(pgn_of(game))
    assert read.errors == []
    assert [move.uci() for move in read.mainline_moves()] == [move for _, move in game.turns]
    assert read.headers["Result"] == {(0,): "1-0", (1,): "0-1", (): "1/2-1/2"}[tuple(game.winners)]
    assert max(map(len, pgn_of(game).read().partition("\n\n")[2].splitlines())) < 80
