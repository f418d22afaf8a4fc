"""Says why a move that the board does not allow is forbidden, and by which rule."""

from collections.abc import Container

import chess
from chess import BB_SQUARES, Move

from playable.chess.chess.board import SHIFTS, PeriodBoard
from playable.chess.chess.position import man_name, man_on, side_name
from playable.core import IllegalMove
from playable.core.words import listed

MARCHES = {
    chess.KING: "The King moves one square, in any direction.",
    chess.QUEEN: "The Queen moves along a row, a column or a diagonal, and cannot jump.",
    chess.BISHOP: "A Bishop moves along a diagonal, and cannot jump.",
    chess.KNIGHT: "A Knight leaps two squares one way and one to the side.",
    chess.ROOK: "A Rook moves along a row or a column, and cannot jump.",
    chess.PAWN: "A Pawn moves forward to an empty square, and captures one square diagonally.",
}


def barred_moves(board: PeriodBoard, legal: Container[str]) -> dict[str, IllegalMove]:
    """The Pawns' moves that a player of today's game would expect, and these readings forbid."""
    today = chess.Board.generate_legal_moves(board, board.pawns)
    return {move.uci(): why_not(board, move) for move in today if move.uci() not in legal}


def why_not(board: PeriodBoard, move: Move) -> IllegalMove:
    man = board.piece_at(move.from_square)
    if man is None or man.color != board.turn:
        house = chess.square_name(move.from_square)
        return IllegalMove(f"{side_name(board.turn)} has no piece on {house}.", "draught")
    if man.piece_type == chess.KING:
        for corner, (shift, _) in SHIFTS.items():
            if move == shift:
                return IllegalMove(_why_no_shift(board, move, corner), "shift")
    if board.color_at(move.to_square) == board.turn:
        return IllegalMove(f"Your own {man_on(board, move.to_square)} is there.", "draught")

    from_mask, to_mask = BB_SQUARES[move.from_square], BB_SQUARES[move.to_square]
    march = next(board.generate_pseudo_legal_moves(from_mask, to_mask), None)
    if march is None:
        if man.piece_type == chess.PAWN and _takes_in_passing(board, move):
            return IllegalMove("Under these rules no Pawn is taken in passing.", "double-step")
        return IllegalMove(MARCHES[man.piece_type], chess.piece_name(man.piece_type))
    if board.is_into_check(march):
        return IllegalMove("That would leave your King in check.", "check")
    if march.promotion:
        choices = listed([f"a {man_name(kind)}" for kind in board.promotions()], "or")
        if move.promotion is None:
            example = move.uci() + chess.piece_symbol(board.promotions()[0])
            return IllegalMove(f"Say what the Pawn becomes, as in {example}.", "promotion")
        return IllegalMove(f"Here the Pawn can be made only {choices}.", "promotion")
    if move.promotion:
        return IllegalMove("Only a Pawn that reaches the last row is promoted.", "promotion")
    return IllegalMove(
        "Under these rules a Pawn may not move two squares to stand beside an enemy Pawn.",
        "double-step",
    )


def _why_no_shift(board: PeriodBoard, move: Move, corner: chess.Square) -> str:
    if not board.castling_rights & board.occupied_co[board.turn] & BB_SQUARES[corner]:
        return "You may castle only if neither the King nor the Rook has moved."
    if board.occupied & chess.between(move.from_square, corner):
        return "You may castle only if no piece stands between the King and the Rook."
    if board.is_attacked_by(not board.turn, move.to_square):
        return "You may not castle into check."
    if board.is_check():
        return "Under these rules you may not castle out of check."
    return "Under these rules you may not castle across an attacked square."


def _takes_in_passing(board: PeriodBoard, move: Move) -> bool:
    rank = chess.square_rank(move.from_square)
    beside = chess.square(chess.square_file(move.to_square), rank)
    return (
        rank == (4 if board.turn == chess.WHITE else 3)
        and move.to_square in board.attacks(move.from_square)
        and beside in board.pieces(chess.PAWN, not board.turn)
    )
