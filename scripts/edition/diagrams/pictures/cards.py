"""Playing cards, laid out for a game's picture."""

from edition.diagrams import pack
from edition.diagrams.pictures.pieces import IVORY, placed, raised

SCALE = 0.52


def laid_cards(cards: list[str], laid: str, x: float, y: float) -> str:
    drawn = ""
    for place, card in enumerate(map(_card, cards)):
        along = place - (len(cards) - 1) / 2
        if laid == "row":
            apart = min(50, 176 / len(cards))
            drawn += placed(card, x + along * apart, y, 0, apart / 58)
        elif laid == "trick":
            right, down, turn = [(-44, 2, -16), (-12, -17, 7), (10, 18, -6), (46, -2, 18)][
                place % 4
            ]
            drawn += placed(card, x + right, y + down, turn, 0.95)
        else:
            spread = min(16, 60 / len(cards))
            drawn += placed(placed(card, 0, -92, 0, 1.15), x, y + 87, along * spread)
    return drawn


def _card(name: str) -> str:
    width, height = pack.WIDTH * SCALE, pack.HEIGHT * SCALE
    face = placed(pack.card(name), -width / 2, -height / 2, 0, SCALE)
    return raised(width, height, IVORY, 4) + face
