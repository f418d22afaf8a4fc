"""Alpha-beta search, deepened until it has looked at a fixed number of positions.

The board says how a game ends, so under Holme's rule being staled scores as a win.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import NamedTuple

import chess
from chess import Move

from playable.chess.chess.board import Ending, PeriodBoard
from playable.opponents.chess.chess.worth import WORTH, Scales

NODES = 3000
DEEPEST = 12
# Exchanges are followed this many moves beyond the search's depth.
LONGEST_EXCHANGE = 6
# A win is worth this, less the moves that it takes.
WON = 100_000
CERTAIN = WON - 100


class ScoredMove(NamedTuple):
    move: Move
    # For the side that moves.
    score: int


def result(ending: Ending, turn: chess.Color, ply: int) -> int:
    if ending.winner is None:
        return 0
    return WON - ply if ending.winner == turn else ply - WON


def _key(board: PeriodBoard) -> Hashable:
    men = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    return board.turn, board.occupied_co[chess.WHITE], men


class Search:
    def __init__(self, board: PeriodBoard) -> None:
        self._board = board
        self._scales = Scales(board)
        self.nodes = 0
        # Quiet moves that have refuted others are tried early.
        self._refutations: Counter[tuple[int, int]] = Counter()
        self._seen = {_key(board)}
        past = board.copy()
        while past.move_stack:
            past.pop()
            self._seen.add(_key(past))

    def best(self, moves: Iterable[Move]) -> ScoredMove:
        """Of equal moves, the earlier is chosen."""
        lead = self._scales.lead()
        order = sorted(moves, key=self._promise, reverse=True)
        found = ScoredMove(order[0], lead)
        for depth in range(DEEPEST):
            alpha = -WON
            for move in list(order):
                score = self._try(move, lead, depth, alpha, WON, ply=1)
                # Past the limit a score is unsound, but every move must have its first look.
                if depth and self.nodes > NODES:
                    return found
                if score > alpha:
                    alpha, found = score, ScoredMove(move, score)
                    order.insert(0, order.pop(order.index(move)))
            if abs(found.score) > CERTAIN or len(order) == 1:
                break
        return found

    def _try(self, move: Move, lead: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        lead += self._scales.gain(move)
        self._board.push(move)
        score = -self._score(-lead, depth, -beta, -alpha, ply)
        self._board.pop()
        return score

    def _score(self, lead: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        board = self._board
        self.nodes += 1
        if ending := board.ending():
            return result(ending, board.turn, ply)
        # To go round in a circle is to make for a draw.
        if board.halfmove_clock > 3 and (_key(board) in self._seen or board.is_seventyfive_moves()):
            return 0
        if self.nodes > NODES or depth <= -LONGEST_EXCHANGE:
            return lead + self._scales.chase()

        if depth > 0 or board.is_check():
            moves = list(board.generate_legal_moves())
        else:
            standing = lead + self._scales.chase()
            if standing >= beta:
                return standing
            alpha = max(alpha, standing)
            moves = self._exchanges(wanted=alpha - standing)
        for move in sorted(moves, key=self._promise, reverse=True):
            alpha = max(alpha, self._try(move, lead, depth - 1, alpha, beta, ply + 1))
            if alpha >= beta or self.nodes > NODES:
                self._refutations[move.from_square, move.to_square] += max(depth, 0)
                break
        return alpha

    def _exchanges(self, wanted: int) -> list[Move]:
        """The captures and promotions that might gain so much, and do not throw a man away."""
        board = self._board
        moves = list(board.generate_legal_moves(to_mask=board.occupied_co[not board.turn]))
        seventh = chess.BB_RANK_7 if board.turn == chess.WHITE else chess.BB_RANK_2
        if crowning := board.pawns & board.occupied_co[board.turn] & seventh:
            moves += board.generate_legal_moves(crowning, ~board.occupied)
        gains = ((move, self._scales.gain(move)) for move in moves)
        return [m for m, gain in gains if gain > wanted and gain + 50 > at_risk(board, m)]

    def _promise(self, move: Move) -> int:
        """The best catch by the least man comes first, and then the quiet moves."""
        board = self._board
        if taken := board.piece_type_at(move.to_square) or move.promotion:
            return WON + 10 * taken - (board.piece_type_at(move.from_square) or 0)
        return 20 * self._refutations[move.from_square, move.to_square] + self._scales.gain(move)


def at_risk(board: PeriodBoard, move: Move) -> int:
    """The worth of the man moved, if he goes where he can be taken."""
    if not board.is_attacked_by(not board.turn, move.to_square):
        return 0
    return WORTH[board.piece_type_at(move.from_square) or chess.PAWN]
