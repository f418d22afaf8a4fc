"""The diagrams on the Chess page show what their captions say."""

import chess
import pytest
from lxml import etree

from edition.diagrams import draw
from edition.sources.schema import Diagram
from support.live import CORPUS

GAME = CORPUS.games["chess"]


def is_only_check(board):
    return board.is_check() and not board.is_checkmate()


@pytest.mark.parametrize(
    ("passage", "holds"),
    [
        (10, lambda board: len(board.attacks(chess.D5) & board.rooks) == 2),
        (11, chess.Board.is_stalemate),
        (13, chess.Board.is_insufficient_material),
        (14, lambda board: len(board.attackers(chess.WHITE, chess.E5)) == 2),
        (15, is_only_check),
        (16, lambda board: board.is_checkmate() and board.checkers_mask() & board.pawns),
        (17, lambda board: board.is_checkmate() and board.checkers_mask() & board.rooks),
        (18, lambda board: is_only_check(board) and board.checkers_mask() & board.knights),
        (21, is_only_check),
        (22, chess.Board.is_checkmate),
        (23, chess.Board.is_checkmate),
    ],
)
def test_each_term_has_a_diagram_of_it(passage, holds):
    row = next(row for row in GAME.data.rows if f"holme-chess-{passage}" in row.passages)
    assert holds(chess.Board(row.diagrams[0].position))


def test_a_diagram_draws_each_man_and_says_where_he_stands():
    drawing = draw(GAME, Diagram(caption="-", position="7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"), str)
    assert drawing.count("<image") == 3
    assert 'aria-label="White: King on g6; Queen on f7. Black: King on h8."' in drawing


@pytest.mark.parametrize(
    ("fields", "fault"), [({"marks": ["j9"]}, "not a mark"), ({"position": "8/8"}, "8 ranks")]
)
def test_a_faulty_diagram_is_refused(fields, fault):
    with pytest.raises(ValueError, match=fault):
        draw(GAME, Diagram(caption="-", **fields), str)


def test_white_is_at_the_foot_with_a_dark_house_on_his_left():
    diagram = Diagram(caption="-", position="7k/8/8/8/8/8/8/KR6 w - - 0 1")
    drawing = etree.fromstring(draw(GAME, diagram, str))
    men = {man.get("href").rpartition("/")[2]: man for man in drawing.iter("image")}
    corners = [
        (men[name].get("x"), men[name].get("y")) for name in ("white-king.svg", "black-king.svg")
    ]
    assert corners == [("0", "210"), ("210", "0")]
    assert "M0 210h" in drawing.find("path").get("d")
