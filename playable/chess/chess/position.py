"""Reading a position from FEN, and putting one into words."""

import chess
from chess import Color, PieceType, Status

from playable.chess.chess.board import PeriodBoard
from playable.core import BadSetup, Readings
from playable.core.words import listed, quoted

LONGEST_FEN = 120
FAULTS = {
    Status.EMPTY_BOARD: "there are no pieces on the board",
    Status.MISSING_KING: "each side must have a King",
    Status.TOO_MANY_KINGS: "a side has more than one King",
    Status.PAWNS_ON_BACKRANK: "a Pawn stands on the first or last rank",
    Status.TOO_MUCH_MATERIAL: "a side has more pieces than its Pawns could have made",
    Status.INVALID_CASTLING_RIGHTS: "it allows castling to a King or Rook that is not at home",
    Status.INVALID_EP_SQUARE: "no Pawn can just have passed over its en passant square",
    Status.OPPOSITE_CHECK: "the side that is not to move is in check",
    Status.IMPOSSIBLE_CHECK: "no move could have given that check",
}


def read_position(fen: str, readings: Readings) -> PeriodBoard:
    """The board that a FEN describes, or BadSetup naming the fault."""
    if len(fen) > LONGEST_FEN:
        raise BadSetup(f"A FEN has at most {LONGEST_FEN} characters.")
    try:
        board = PeriodBoard.under(readings, fen)
    except ValueError as error:
        # The package's message ends by echoing the whole FEN.
        fault = _fault_in_ranks(fen) or str(error).partition(": ")[0].replace("fen", "FEN")
        raise BadSetup(f"This is not a FEN: {fault}.") from None
    if status := board.status():
        fault = next((FAULTS[flag] for flag in FAULTS if flag & status), "it is not valid")
        raise BadSetup(f"This position cannot be played: {fault}.")
    board.forbid_passing()
    return board


def _fault_in_ranks(fen: str) -> str | None:
    if not fen.strip():
        return "it is empty"
    ranks = fen.split()[0].split("/")
    if len(ranks) != 8:
        return f"it needs 8 ranks with / between them, and has {len(ranks)}"
    for name, rank in zip(reversed(chess.RANK_NAMES), ranks, strict=True):
        for sign in rank:
            if sign not in "12345678KQRBNPkqrbnp":
                return f"{quoted(sign)} in rank {name} is neither a piece nor a number from 1 to 8"
        houses = sum(int(sign) if sign.isdigit() else 1 for sign in rank)
        if houses != 8:
            return f"rank {name} needs 8 squares, and has {houses}"
    return None


def side_name(colour: Color) -> str:
    return chess.COLOR_NAMES[colour].capitalize()


def man_name(kind: PieceType) -> str:
    return chess.piece_name(kind).capitalize()


def man_on(board: chess.BaseBoard, house: chess.Square) -> str:
    """The name of the man on a house, or nothing if it is void."""
    kind = board.piece_type_at(house)
    return man_name(kind) if kind else ""


def described(board: chess.BaseBoard) -> str:
    """Where every man stands, for those who cannot see the board."""
    sides = []
    for colour in (chess.WHITE, chess.BLACK):
        men = []
        for kind in reversed(chess.PIECE_TYPES):
            if houses := [chess.square_name(house) for house in board.pieces(kind, colour)]:
                men.append(f"{man_name(kind)}{'s' if houses[1:] else ''} on {listed(houses)}")
        sides.append(f"{side_name(colour)}: {'; '.join(men)}.")
    return " ".join(sides)
