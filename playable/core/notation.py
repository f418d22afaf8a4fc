"""How cards are written (`TH`), typed (`10h`, `10♥`, `ten of hearts`) and spoken of."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from playable.core.words import quoted

RANK_NAMES = {
    "A": "Ace",
    "K": "King",
    "Q": "Queen",
    "J": "Jack",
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

# Every way of typing a rank or a suit, in lower case. Older books call the Jack the Knave.
TYPED_RANKS = {word.lower(): rank for rank, name in RANK_NAMES.items() for word in (rank, name)}
TYPED_RANKS |= {"10": "T", "kn": "J", "knave": "J", "deuce": "2", "trey": "3", "🔟": "T"}
# Outlines, and what a phone's keyboard offers for a suit's name.
LIKE_SIGNS = {"S": "♤", "H": "♡❤❣🖤🤍", "C": "♧☘🍀", "D": "♢◆◇🔶🔷🔸🔹💎"}
TYPED_SUITS = {
    word: suit
    for suit, name in SUIT_NAMES.items()
    for word in (suit.lower(), name, name.removesuffix("s"), SUIT_SIGNS[suit], *LIKE_SIGNS[suit])
}


def _any_of(words: Mapping[str, str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


# Phones add unseen marks to a sign: variation selectors, and the keycap of an emoji digit.
_MARKS = "[\ufe0e\ufe0f\u20e3]*"
# The reckoner's page counts typed cards by these two, so they keep to what JavaScript shares.
CARD_PATTERN = (
    f"(?:the )?({_any_of(TYPED_RANKS)}){_MARKS} ?(?:of )?({_any_of(TYPED_SUITS)}){_MARKS}"
)
# One card, or several run together; or else a word that is no card.
WORD_PATTERN = f"(?:and )?(?<cards>(?:{CARD_PATTERN})+)(?![^ ,;.])|[^ ,;.]+"
_CARD = re.compile(CARD_PATTERN, re.IGNORECASE | re.ASCII)
_WORD = re.compile(WORD_PATTERN.replace("?<", "?P<"), re.IGNORECASE | re.ASCII)


def read_card(typed: str) -> str | None:
    card = _CARD.fullmatch(" ".join(typed.split()))
    return TYPED_RANKS[card[1].lower()] + TYPED_SUITS[card[2].lower()] if card else None


def read_cards(typed: str | Iterable[str]) -> list[str]:
    """Read a list of cards, or one string of them, parted by commas or spaces or run together."""
    cards = []
    for word in _words(typed) if isinstance(typed, str) else typed:
        card = read_card(word) if isinstance(word, str) else None
        if card is None:
            like = "AS, 10h, 7♦ or queen of clubs"
            raise ValueError(f"{quoted(word)} is not a card. Write cards like {like}.")
        cards.append(card)
    return cards


def _words(typed: str) -> Iterator[str]:
    for word in _WORD.finditer(" ".join(typed.split())):
        # A word that is not all cards is kept whole, to be quoted as it was typed.
        yield from (
            (card[0] for card in _CARD.finditer(word["cards"])) if word["cards"] else [word[0]]
        )


@cache
def spoken(card: str) -> str:
    return f"the {RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def signs(cards: Iterable[str]) -> str:
    return " ".join(card[0].replace("T", "10") + SUIT_SIGNS[card[1]] for card in cards)


def plural(rank: str) -> str:
    return "Sixes" if rank == "6" else f"{RANK_NAMES[rank]}s"
