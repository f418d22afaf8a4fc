"""The play to thirty-one, at Cribbidge and its kin."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeAlias

from playable.cards.common.counting import (
    LIMIT,
    WORTH,
    Combination,
    Tariff,
    count_play,
    total,
    worth,
)
from playable.cards.common.pegging import ANNOUNCED, UP, fitting, next_to_lay
from playable.core import Readings, View
from playable.core.chance import Luck
from playable.core.view import pile_in
from playable.core.words import listed
from playable.opponents.cards.common.unseen import unseen_cards
from playable.opponents.decision import Decision, Hint

Count: TypeAlias = Callable[[Sequence[str], str, Readings], list[Combination]]

# Shared among the other players.
GUESSES, TRIES = 40, 700
# What going out is worth, beside the points that do it.
GAME_POINTS = 20


def advise_play(view: View, decision: Decision, tariff: Tariff, count: Count | None = None) -> Hint:
    """`count` is for a game in which each hand's score is announced before the play."""
    laid = pile_in(view, "played")["cards"]
    if len(decision.moves) == 1:
        return Hint(decision.moves[0], "It is the only card that you can play.")
    if decision.gamester:
        guesses = _guess_hands(view, decision, count)
        race = _Race(view, decision.seat, tariff)
        card = max(
            decision.moves,
            key=lambda card: sum(
                race.after(card, decision.seat, hands, laid, view["scores"]) for hands in guesses
            ),
        )
    else:
        card = _greediest(decision.moves, laid, tariff)
    if scores := list(count_play([*laid, card], tariff, last=False)):
        made = f"It scores {worth(scores)}, for {listed(s.what for s in scores)}"
        more = worth(count_play([*laid, card], tariff, last=True)) - worth(scores)
        if more and not fitting([held for held in decision.moves if held != card], [*laid, card]):
            made += f", and {more} more if no card can follow it"
        return Hint(card, f"{made}.")
    why = "is likeliest to gain in the rest of the play" if decision.gamester else "is your highest"
    return Hint(card, f"It makes {total(laid) + WORTH[card]} of {LIMIT}, and {why}.")


def _greediest(cards: Sequence[str], laid: Sequence[str], tariff: Tariff) -> str:
    if len(cards) == 1:
        return cards[0]
    return max(cards, key=lambda c: (worth(count_play([*laid, c], tariff, last=False)), WORTH[c]))


class _Race:
    """Plays out one guess: this seat at its best, and the others for the nearest points."""

    def __init__(self, view: View, seat: int, tariff: Tariff) -> None:
        self.seat, self.tariff = seat, tariff
        self.side_of = {member: side for side in view["sides"] for member in side}

    def after(
        self, card: str, seat: int, hands: list[list[str]], laid: list[str], scores: list[int]
    ) -> int:
        """What our side gains on the other, from this card to the end of the play."""
        hands = [[held for held in hand if held != card] for hand in hands]
        laid = [*laid, card]
        following = next_to_lay(hands, laid, seat)
        points = worth(count_play(laid, self.tariff, last=following is None))
        sign = 1 if self.seat in self.side_of[seat] else -1
        scores = [had + points * (s in self.side_of[seat]) for s, had in enumerate(scores)]
        if scores[seat] >= UP:
            return sign * GAME_POINTS
        if following is None:
            return sign * points
        cards = fitting(hands[following], laid)
        if following != self.seat:
            cards = [_greediest(cards, laid, self.tariff)]
        return sign * points + max(self.after(c, following, hands, laid, scores) for c in cards)


def _guess_hands(view: View, decision: Decision, count: Count | None) -> list[list[list[str]]]:
    """Hands that fit, as nearly as can be found, the scores that their holders announced."""
    others = view["players"] - 1
    own = pile_in(view, "hand", decision.seat)["cards"]
    likely = [
        [own] if seat == decision.seat else _likely(view, seat, count, decision.luck)
        for seat in range(view["players"])
    ]
    guesses = []
    for number in range(GUESSES if others == 1 else GUESSES // 2):
        hands: list[list[str]] = []
        for choices in likely:
            taken = {card for hand in hands for card in hand}
            start = number % len(choices)
            free = (hand for hand in choices[start:] + choices[:start] if taken.isdisjoint(hand))
            hands.append(next(free, []))
        guesses.append(hands)
    return guesses


def _likely(view: View, seat: int, count: Count | None, luck: Luck) -> list[list[str]]:
    played, turned = pile_in(view, "played"), pile_in(view, "turned")["cards"][0]
    shown = [c for c, by in zip(played["cards"], played["laid_by"], strict=True) if by == seat]
    unseen, hidden = unseen_cards(view), pile_in(view, "hand", seat)["hidden"]
    tried = [
        [luck.pick(unseen) for _ in range(hidden)] for _ in range(TRIES // (view["players"] - 1))
    ]
    hands = [hand for hand in tried if len(set(hand)) == hidden]
    if count is None:
        return hands
    announced = ANNOUNCED.seen_in(view)[seat]
    # With few cards hidden, the same hand is tried many times.
    counted = cache(lambda held: worth(count([*shown, *held], turned, view["readings"])))
    misses = [abs(counted(tuple(sorted(hand))) - announced) for hand in hands]
    least = min(misses)
    return [hand for hand, miss in zip(hands, misses, strict=True) if miss == least]
