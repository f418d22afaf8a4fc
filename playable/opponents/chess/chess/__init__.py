"""Chess. The novice looks one move ahead; the gamester searches."""

import chess
from chess import Move

from playable.chess.chess import ACCEPT_DRAW, CHESS, DECLINE_DRAW
from playable.chess.chess.board import PeriodBoard
from playable.chess.chess.position import man_name, man_on
from playable.chess.chess.terms import forked
from playable.core import View
from playable.opponents.chess.chess.search import CERTAIN, ScoredMove, Search, at_risk, result
from playable.opponents.chess.chess.worth import WORTH, Scales
from playable.opponents.decision import Decision, Hint

# After so many moves by the two sides with nothing taken, a level game is not worth going on with.
WEARY = 40


def advise(view: View, decision: Decision) -> Hint:
    facts = CHESS.seen_in(view)
    board = PeriodBoard.under(view["readings"], facts["since"])
    for played in facts["moves"]:
        board.push(Move.from_uci(played))
    if decision.rule == "draw":
        return _answer_offer(board, decision)
    moves = [Move.from_uci(move) for move in decision.luck.shuffled(decision.moves)]
    found = Search(board).best(moves) if decision.gamester else _by_rule_of_thumb(board, moves)
    return Hint(found.move.uci(), _reason(board, found) + _warning(board, found, moves))


def _answer_offer(board: PeriodBoard, decision: Decision) -> Hint:
    # It is still the offerer's move.
    lead = (
        -Search(board).best(board.legal_moves).score if decision.gamester else -Scales(board).lead()
    )
    if lead <= -WORTH[chess.PAWN]:
        return Hint(ACCEPT_DRAW, "You are losing, so take the draw.")
    if lead < WORTH[chess.PAWN] and board.halfmove_clock >= WEARY:
        return Hint(ACCEPT_DRAW, "The game is level, and neither side is getting anywhere.")
    return Hint(DECLINE_DRAW, "You may yet win.")


def _by_rule_of_thumb(board: PeriodBoard, moves: list[Move]) -> ScoredMove:
    """Win if a move does; otherwise take what is going, and put no man where he can be taken."""
    scales = Scales(board)

    def weigh(move: Move) -> ScoredMove:
        gain = scales.gain(move) - at_risk(board, move)
        after = _after(board, move)
        ending = after.ending()
        # Rounded, so that chance chooses among moves that are much alike.
        return ScoredMove(move, result(ending, board.turn, 1) if ending else gain // 25)

    return max(map(weigh, moves), key=lambda finding: finding.score)


def _after(board: PeriodBoard, move: Move) -> PeriodBoard:
    after = board.copy(stack=False)
    after.push(move)
    return after


def _reason(board: PeriodBoard, found: ScoredMove) -> str:
    move, after = found.move, _after(board, found.move)
    man, ending = man_on(board, move.from_square), after.ending()
    if ending and ending.winner == board.turn:
        return "It gives checkmate."
    if board.legal_moves.count() == 1:
        return "It is your only move."
    if ending and ending.winner is None:
        return (
            f"It draws the game, by {'stalemate' if ending.rule == 'stale' else 'lack of pieces'}."
        )
    if found.score > CERTAIN:
        if _invites_stale(after):
            return "Your opponent must then give stalemate (a Stale), and lose by it."
        return "It forces a win in a few moves."
    if found.score < -CERTAIN:
        return "The game is lost against good play, but this holds out longest."
    if move.promotion:
        return f"It makes the Pawn a {man_name(move.promotion)}."
    if forked(after):
        return "It makes a fork: the Pawn threatens two pieces at once."
    if board.is_capture(move):
        return f"It takes a {man_on(board, move.to_square) or 'Pawn'}."
    if board.is_check():
        return "It gets your King out of check."
    if board.is_castling(move):
        return "Castling puts the King in safety, and brings out the Rook."
    if Scales(board).hunter == board.turn and man != "Pawn":
        return "Drive the enemy King to the edge, and bring up your own."
    if after.is_check():
        return "It gives check."
    if board.is_attacked_by(not board.turn, move.from_square):
        return f"It moves the {man} off a square where it is threatened."
    if man == "Pawn":
        return "It gains ground with a Pawn."
    return f"No quick gain is in sight, and the {man} stands well there."


def _invites_stale(board: PeriodBoard) -> bool:
    return all(_after(board, reply).is_stalemate() for reply in board.legal_moves)


def _warning(board: PeriodBoard, found: ScoredMove, moves: list[Move]) -> str:
    # Only a side with few men is likely to be staled.
    if board.occupied_co[not board.turn].bit_count() > 4:
        return ""
    for move in sorted(moves, key=Move.uci):
        if move != found.move and _after(board, move).ending() == ("stale", not board.turn):
            start, end = chess.square_name(move.from_square), chess.square_name(move.to_square)
            return f" Beware of {start} to {end}, which gives stalemate and so loses."
    return ""
