"""How cards are written (`TH`), typed (`10h`, `10♥`) and spoken of (the Ten of hearts)."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from playable.core.words import quoted

RANK_NAMES = {
    "A": "Ace",
    "K": "King",
    "Q": "Queen",
    "J": "Knave",
    "T": "Ten",
    "9": "Nine",
    "8": "Eight",
    "7": "Seven",
    "6": "Six",
    "5": "Five",
    "4": "Four",
    "3": "Three",
    "2": "Two",
}
# Black and red alternate, which is how a hand is sorted.
SUIT_NAMES = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}

# Phone keyboards add a variation selector to a suit sign.
_TYPED_SIGNS = str.maketrans("♠♥♣♦♤♡♧♢", "SHCDSHCD", "\ufe0e\ufe0f")


def read_card(typed: str) -> str | None:
    card = "".join(typed.upper().translate(_TYPED_SIGNS).split()).replace("10", "T")
    return card if len(card) == 2 and card[0] in RANK_NAMES and card[1] in SUIT_NAMES else None


def read_cards(typed: str | Iterable[str]) -> list[str]:
    """Read a list of cards, or one string of them, parted by commas or spaces or run together."""
    cards = []
    for word in _words(typed) if isinstance(typed, str) else typed:
        card = read_card(word) if isinstance(word, str) else None
        if card is None:
            raise ValueError(f"{quoted(word)} is not a card. Write cards like AS, 10h or 7♦.")
        cards.append(card)
    return cards


def _words(typed: str) -> Iterator[str]:
    # A space may stand between a rank and its suit, as in "K ♠".
    closed_up = re.sub(r"(?i)\b(10|[AKQJT2-9]) +(?=[♠♥♣♦♤♡♧♢]|[SHCD]\b)", r"\1", typed)
    for word in re.findall(r"[^\s,;]+", closed_up):
        plain = word.upper().translate(_TYPED_SIGNS).replace("10", "T")
        pairs = re.findall("..?", plain)
        # A word that is not all cards is kept whole, to be quoted as it was typed.
        yield from pairs if pairs and all(map(read_card, pairs)) else [word]


@cache
def spoken(card: str) -> str:
    return f"the {RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def signs(cards: Iterable[str]) -> str:
    return " ".join(card[0].replace("T", "10") + SUIT_SIGNS[card[1]] for card in cards)


def plural(rank: str) -> str:
    return "Sixes" if rank == "6" else f"{RANK_NAMES[rank]}s"
