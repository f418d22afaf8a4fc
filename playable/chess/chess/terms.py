"""Recognises the strokes that Holme and Cotton name. Each looks at the board after the move."""

import chess
from chess import BB_SQUARES, Board, Square

# Cotton's Scholars Mate takes four moves. We allow it the name up to this one.
LATEST_SCHOLARS_MATE = 10


def forked(board: Board) -> list[Square]:
    """The two great men that a guarded Pawn has just come before, if it has."""
    house = board.peek().to_square
    if not board.pawns & BB_SQUARES[house] or not board.is_attacked_by(not board.turn, house):
        return []
    great_men = board.attacks(house) & board.occupied_co[board.turn] & ~board.pawns
    return list(great_men) if len(great_men) == 2 else []


def discovered(board: Board) -> list[Square]:
    """The men that give check without having moved."""
    move = board.peek()
    # When a King shifts, the Rook that checks has moved too.
    if board.kings & BB_SQUARES[move.to_square] and abs(move.to_square - move.from_square) == 2:
        return []
    return [house for house in board.checkers() if house != move.to_square]


def kind_of_mate(board: Board) -> str:
    """The rule that names this mate."""
    if board.checkers_mask() & board.pawns:
        return "pawn-mate"
    home, weak = (chess.E1, chess.F2) if board.turn == chess.WHITE else (chess.E8, chess.F7)
    scholars = (
        board.fullmove_number <= LATEST_SCHOLARS_MATE
        and board.king(board.turn) == home
        and board.checkers_mask() & board.queens & BB_SQUARES[weak]
        and board.attackers_mask(not board.turn, weak) & board.bishops
    )
    return "scholars-mate" if scholars else "mate"
