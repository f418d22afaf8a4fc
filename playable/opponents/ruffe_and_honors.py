"""Ruffe and Honors: whether to take the stock, and what to cast out for it."""

from playable.cards.pack import height, of_suit
from playable.core import View
from playable.opponents.partners import advise_card
from playable.opponents.thought import Hint, Thought
from playable.opponents.tricks import cost

KING = 13


def advise(view: View, thought: Thought) -> Hint:
    if thought.rule != "ruff":
        return advise_card(view, thought)
    if "ruff" in thought.moves:
        return Hint("ruff", "The stock holds at least one trump, and costs only your worst cards.")
    trump, hand = view["facts"]["trump"], thought.moves
    low = [card for card in hand if card[1] != trump and height(card) < KING]
    if thought.gamester and low:
        card = min(low, key=lambda card: height(card) + 2 * len(of_suit(hand, card[1])))
        return Hint(card, "Cast out low cards from short suits, so as to trump them sooner.")
    return Hint(min(hand, key=lambda card: cost(card, trump)), "It is your least card.")
