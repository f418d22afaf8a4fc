"""A chess position, drawn from its FEN.

A mark is a house to ring (`e4`), a house to cross out (`xg8`), or an arrow (`e2e4`).
"""

import posixpath
import re
from collections.abc import Callable, Iterator

import chess
from markupsafe import Markup

from edition.runtime.packages import CHESSMEN, chessman_file
from edition.sources.corpus import GameEntry
from edition.sources.schema import Diagram
from playable import new_game
from playable.chess.chess.position import described

HOUSE = 30
MARGIN = 16
LIGHT, DARK, INK = "#f0e2bf", "#b98f5e", "#8c2019"
MARK = re.compile(r"(x?)([a-h][1-8])|([a-h][1-8])([a-h][1-8])")

FRAME = Markup(
    '<svg role="img" aria-label="{words}" viewBox="-{margin} 0 {whole} {whole}" '
    'style="display: block; width: min(100%, {whole}px); margin: auto">'
    '<rect width="{field}" height="{field}" fill="{light}"/><path d="{black}" fill="{dark}"/>'
    '<g font-size="13" text-anchor="middle" fill="currentColor">{edges}</g>{men}'
    '<g fill="none" stroke="{ink}" stroke-width="2.5" stroke-linecap="round">{marks}</g></svg>'
)


def draw(game: GameEntry, diagram: Diagram, address_of: Callable[[str], str]) -> Markup:
    board = chess.Board(new_game(game.id, seed=0, position=diagram.position or None).position)
    art = posixpath.relpath(f"/{CHESSMEN}", f"/{game.address}")
    black_houses = map(_corner, chess.SquareSet(chess.BB_DARK_SQUARES))
    return FRAME.format(
        words=described(board),
        margin=MARGIN,
        field=8 * HOUSE,
        whole=8 * HOUSE + MARGIN,
        light=LIGHT,
        dark=DARK,
        ink=INK,
        black="".join(f"M{x} {y}h{HOUSE}v{HOUSE}h-{HOUSE}z" for x, y in black_houses),
        edges=Markup().join(_edges()),
        men=Markup().join(_man(art, man, house) for house, man in board.piece_map().items()),
        marks=Markup().join(map(_mark, diagram.marks)),
    )


def _corner(house: chess.Square) -> tuple[int, int]:
    return chess.square_file(house) * HOUSE, (7 - chess.square_rank(house)) * HOUSE


def _centre(name: str) -> complex:
    return complex(*_corner(chess.parse_square(name))) + complex(HOUSE, HOUSE) / 2


def _edges() -> Iterator[Markup]:
    text = Markup('<text x="{}" y="{}">{}</text>')
    for place, (file, rank) in enumerate(zip(chess.FILE_NAMES, chess.RANK_NAMES, strict=True)):
        yield text.format(place * HOUSE + HOUSE // 2, 8 * HOUSE + MARGIN - 4, file)
        yield text.format(-MARGIN // 2, (8 - place) * HOUSE - 10, rank)


def _man(art: str, man: chess.Piece, house: chess.Square) -> Markup:
    address = f"{art}/{chessman_file(man)}"
    image = Markup('<image href="{}" x="{}" y="{}" width="{size}" height="{size}"/>')
    return image.format(address, *_corner(house), size=HOUSE)


def _mark(mark: str) -> Markup:
    found = MARK.fullmatch(mark)
    if not found or (found[3] and found[3] == found[4]):
        raise ValueError(f"“{mark}” is not a mark. Write e4 (a ring), xe4 (a cross) or e2e4.")
    crossed, house, start, end = found.groups()
    if house and not crossed:
        ring = Markup('<circle cx="{0.real:g}" cy="{0.imag:g}" r="{1}"/>')
        return ring.format(_centre(house), HOUSE // 2 - 1)
    if house:
        strokes = [(_centre(house) - arm, _centre(house) + arm) for arm in (6 + 6j, 6 - 6j)]
    else:
        way = _centre(end) - _centre(start)
        way /= abs(way)
        tip = _centre(end) - 6 * way
        strokes = [(_centre(start) + 10 * way, tip)]
        strokes += [(tip - barb * way, tip) for barb in (7 + 5j, 7 - 5j)]
    path = "".join(f"M{a.real:.1f} {a.imag:.1f}L{b.real:.1f} {b.imag:.1f}" for a, b in strokes)
    return Markup('<path d="{}"/>').format(path)
