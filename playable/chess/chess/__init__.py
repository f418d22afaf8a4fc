"""Chess: Holme's terms, with the moves and laws from Beale and Cotton."""

import re
from functools import partial
from typing import TypedDict

from chess import Move

from playable.chess.chess.board import COLOURS, Ending, PeriodBoard
from playable.chess.chess.drawing import men_moved, show
from playable.chess.chess.pgn import Scoresheet
from playable.chess.chess.position import read_position, side_name
from playable.chess.chess.refusals import barred_moves, why_not
from playable.chess.chess.telling import (
    ENDING_RULES,
    MOVE_RULES,
    Account,
    account,
    account_of_ending,
    label,
    man_taken,
    point_out,
)
from playable.core import Ask, Crux, Facts, IllegalMove, Option, Ruleset, Steps, Table
from playable.core.words import counted

GIVE_OVER, OFFER_DRAW = "give over", "offer draw"
ACCEPT_DRAW, DECLINE_DRAW = "accept draw", "decline draw"
UNLISTED = {
    **dict.fromkeys((GIVE_OVER, "resign"), GIVE_OVER),
    **dict.fromkeys((OFFER_DRAW, "offer a draw", "draw"), OFFER_DRAW),
}
EARNED_BY = {"winner": "for the last win", "mate": "for giving the last checkmate"}
TYPED_MOVE = re.compile(r"([a-h][1-8])[- x]?([a-h][1-8])[= ]?([kqrbnp]?)")


class ChessFacts(TypedDict):
    position: str
    # The last position that can never come again, and the moves made since.
    since: str
    moves: list[str]


CHESS = Facts[ChessFacts]("chess")


def play(table: Table) -> Steps[list[int]]:
    first = None
    sheets: list[Scoresheet] = []
    for number in range(1, table.options["games"] + 1):
        table.bout = number
        board = set_up(table, sheets, first)
        ending = yield from play_game(table, board, sheets)
        told = account_of_ending(board, ending)
        gains = {} if ending.winner is None else {COLOURS.index(ending.winner): 1}
        more_to_come = number < table.options["games"]
        text = f"{told.result if more_to_come else told.deed}."
        table.tell(told.rule, text, gains=gains, unscored=more_to_come and not gains)
        by_any_win = table.readings["first-move"] == "winner" and ending.winner is not None
        if by_any_win or ending.rule == "mate":
            first = ending.winner
    return close(table, told)


def set_up(table: Table, sheets: list[Scoresheet], first: bool | None) -> PeriodBoard:
    """`first` is the side, if either, that has earned the first move."""
    if table.options["games"] > 1:
        table.banner["game"] = f"Game {table.bout} of {table.options['games']}"
    if table.bout == 1 and table.start is not None:
        board = read_position(table.start, table.readings)
        why = "in the position given"
    elif first is None:
        board = PeriodBoard.under(table.readings)
        board.turn, why = table.chance.lot().pick(COLOURS), "by drawing lots"
    else:
        board = PeriodBoard.under(table.readings)
        board.turn, why = first, EARNED_BY[table.readings["first-move"]]
    sheets.append(Scoresheet(board, table.bout))
    note_position(table, board)
    show(table, board, sheets, moved=[])
    table.tell("first-move", f"{side_name(board.turn)} had the first move, {why}.")
    return board


def play_game(table: Table, board: PeriodBoard, sheets: list[Scoresheet]) -> Steps[Ending]:
    ending, moved = board.ending(), []
    while ending is None:
        choice = yield from take_turn(table, board)
        if isinstance(choice, Ending):
            ending = choice
            break
        (rule, text), moved = account(board, choice), men_moved(board, choice)
        table.announce(COLOURS.index(board.turn), man_taken(board, choice))
        sheets[-1].note(board, choice)
        board.push(choice)
        note_position(table, board)
        show(table, board, sheets, moved)
        table.tell(rule, text)
        if not board.is_checkmate():
            point_out(table, board)
        ending = board.ending() or cut_off(board)
    sheets[-1].close(ending)
    show(table, board, sheets, moved)
    return ending


def note_position(table: Table, board: PeriodBoard) -> None:
    position = board.fen()
    # No position from before a capture or a Pawn's move can come again.
    if board.move_stack and board.halfmove_clock:
        facts = CHESS.on(table)
        facts["position"] = position
        facts["moves"].append(board.peek().uci())
    else:
        CHESS.set(table, {"position": position, "since": position, "moves": []})


def take_turn(table: Table, board: PeriodBoard) -> Steps[Move | Ending]:
    seat, name = COLOURS.index(board.turn), side_name(board.turn)
    legal = {move.uci(): move for move in board.legal_moves}
    moves, barred = sorted(legal), barred_moves(board, legal)
    labels = {move: label(board, legal[move]) for move in moves}
    labels |= {move: label(board, Move.from_uci(move)) for move in barred}
    prompt = "Get your King out of check" if board.is_check() else "Move a piece"
    ask = partial(Ask, seat, "draught", prompt, moves, labels, barred)

    choice = yield ask(judge=partial(judge, board, may_offer=True))
    if choice == OFFER_DRAW:
        table.tell("draw", f"{name} offered a draw.")
        answers = [ACCEPT_DRAW, DECLINE_DRAW]
        if (yield Ask(1 - seat, "draw", "Will you agree to a draw?", answers)) == ACCEPT_DRAW:
            return Ending("draw", None)
        table.tell("draw", f"{table.names[1 - seat]} chose to play on.")
        choice = yield ask(judge=partial(judge, board, may_offer=False))
    return Ending("give-over", not board.turn) if choice == GIVE_OVER else Move.from_uci(choice)


def judge(board: PeriodBoard, words: str, may_offer: bool) -> str | None:
    if UNLISTED.get(words) == OFFER_DRAW and not may_offer:
        raise IllegalMove("Your offer was declined. Move before you offer again.", "draw")
    typed = TYPED_MOVE.fullmatch(words)
    if not typed or typed[1] == typed[2]:
        return UNLISTED.get(words)
    move = Move.from_uci("".join(typed.groups()))
    if not board.is_legal(move):
        raise why_not(board, move)
    return move.uci()


def cut_off(board: PeriodBoard) -> Ending | None:
    """Our own limit: the texts would let a game go on for ever."""
    endless = board.is_seventyfive_moves() or board.is_fivefold_repetition()
    return Ending("limit", None) if endless else None


def close(table: Table, last: Account) -> list[int]:
    """The last word gives the reason. Holme's "end of the Game" is a plain Check Mate."""
    fewer, more = sorted(table.scores)
    winners = [table.scores.index(more)] if more > fewer else []
    text = f"{last.result}."
    if table.options["games"] > 1 and winners:
        text += f" {table.named(winners)} won the match, by {counted(more, 'game')} to {fewer}."
    elif table.options["games"] > 1:
        text += f" The match was a draw, at {counted(more, 'game')} each."
    table.tell("end" if last.rule == "mate" else last.rule, text)
    return winners


GAME = Ruleset(
    id="chess",
    name="Chess",
    play=play,
    players=(2,),
    usual_players=2,
    unit="game",
    names=tuple(map(side_name, COLOURS)),
    position=lambda table: CHESS.on(table)["position"],
    rules=("first-move", "draught", *MOVE_RULES, *ENDING_RULES, "end"),
    cruxes=(
        Crux("stale", ("giver-loses", "bare-only", "draw")),
        Crux("double-step", ("en-passant", "barred", "free")),
        Crux("castling", ("as-written", "not-in-check", "modern")),
        Crux("promotion", ("beale", "cotton", "modern")),
        Crux("dead-game", ("minor", "kings-only")),
        Crux("first-move", tuple(EARNED_BY), formerly="mate"),
        Crux("shift-rook", ("beside", "kings-house"), formerly="beside"),
    ),
    options=(Option("games", "Games to play", 1, least=1, most=9),),
)
