"""Costly Colours: mog when the swap promises to cost less than refusing it."""

from collections.abc import Sequence

from playable.cards.common.counting import worth
from playable.cards.costly_colours import REFUSAL, TARIFF, count
from playable.core import View
from playable.core.notation import signs
from playable.core.view import pile_in
from playable.core.words import counted
from playable.opponents.cards.common.pegging import advise_play
from playable.opponents.cards.common.unseen import unseen_cards
from playable.opponents.decision import Decision, Hint

GUESSES = 100
# A novice will not break up a hand that counts so much.
GOOD_HAND = 6
PRICE = counted(REFUSAL, "point")


def advise(view: View, decision: Decision) -> Hint:
    if decision.rule == "play":
        return advise_play(view, decision, TARIFF)
    hand = pile_in(view, "hand", decision.seat)["cards"]
    now = _points(view, hand)
    if decision.gamester:
        gains = _gains(view, decision, hand)
        card = max(gains, key=gains.__getitem__)
        willing = gains[card] > -REFUSAL
    else:
        card, willing = _least_missed(view, hand), now < GOOD_HAND
    if decision.rule == "exchange":
        kept = signs(held for held in hand if held != card)
        return Hint(card, f"Keeping {kept} promises most, allowing for what you give away.")
    if willing:
        return Hint("mog", f"Your hand counts {now}. A swap promises better than giving {PRICE}.")
    return Hint("refuse", f"Your hand counts {now}. A swap is likely to cost more than {PRICE}.")


def _points(view: View, hand: Sequence[str]) -> int:
    return worth(count(hand, pile_in(view, "turned")["cards"][0], view["readings"]))


def _least_missed(view: View, hand: Sequence[str]) -> str:
    return max(hand, key=lambda card: _points(view, [held for held in hand if held != card]))


def _gains(view: View, decision: Decision, hand: Sequence[str]) -> dict[str, float]:
    """For each card, what giving it would gain on the other player, on average."""
    unseen, now, totals = unseen_cards(view), _points(view, hand), dict.fromkeys(hand, 0)
    for _ in range(GUESSES):
        theirs = decision.luck.shuffled(unseen)[: len(hand)]
        lead, got = now - _points(view, theirs), _least_missed(view, theirs)
        for card in hand:
            ours = _points(view, [got if held == card else held for held in hand])
            totals[card] += ours - _points(view, [card if c == got else c for c in theirs]) - lead
    return {card: gained / GUESSES for card, gained in totals.items()}
