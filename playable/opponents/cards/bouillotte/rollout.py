"""Bouillotte played in imagination: what the bets say of the hands, and how a deal may end."""

from collections.abc import Sequence
from math import sqrt

from playable.cards.bouillotte import best_hand, brelan
from playable.cards.common.betting import BETS, MOST_BETS, POT
from playable.cards.common.pack import HEIGHT, SUITS, height, of_suit, pips
from playable.core import Readings, View
from playable.core.chance import Luck
from playable.core.view import pile_in
from playable.opponents.cards.common.unseen import guess_hands

# A player may raise on anything, or see on anything, about this often.
WILD, STUBBORN = 0.08, 0.25
# The share of the pot that staying in is taken to have cost those who have already spoken.
USUAL_PRICE = 0.2
# Roughly how far one deal moves the gap between two players, in counters.
SWING = 7
# Counters are worth having even when they cannot change who wins.
COUNTER = 0.01


def promise(hand: Sequence[str], retourne: str, readings: Readings) -> float:
    """How good a hand looks to its holder: roughly its chance against a whole table."""
    if brelan(hand, retourne):
        return 0.95
    if readings["point-winner"] == "own-pips":
        return _share((pips(hand) - 28) / 6)
    chance = 0.0
    for suit in SUITS:
        if held := of_suit(hand, suit):
            top, turned = max(map(height, held)), retourne[1] == suit
            higher = HEIGHT["A"] - top - (turned and height(retourne) > top)
            chance += (0.05 + 0.14 * (len(held) + turned)) / 4**higher
    return chance


def habits(promise: float, price: float) -> dict[str, float]:
    """How likely a player is to make each move, when it costs this share of the pot to stay."""
    raises = WILD + (1 - 2 * WILD) * _share((promise - 0.3) / 0.4)
    stays = STUBBORN + (0.97 - STUBBORN) * _share(promise / price)
    return {"bet": stays, "raise": raises * stays, "see": (1 - raises) * stays, "drop": 1 - stays}


def _share(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def from_left(view: View, seat: int) -> list[int]:
    return [(seat + step) % view["players"] for step in range(1, view["players"])]


def last_words(view: View, me: int) -> dict[int, str]:
    """What the others did at their latest turns, as their stakes show."""
    laid, live = BETS.seen_in(view)["laid"], BETS.seen_in(view)["live"]
    words, standing = {}, laid[me]
    for seat in from_left(view, me):
        if seat not in live:
            words[seat] = "drop"
        elif laid[seat]:
            words[seat] = "see" if laid[seat] == standing else "raise" if standing else "bet"
            standing = laid[seat]
    return words


def prospect(view: View, me: int, scores: Sequence[int]) -> float:
    """Grows with the chance of finishing richest, if this deal leaves these scores."""
    doubt = SWING * SWING * (view["options"]["deals"] - view["bout"])
    chance = 1.0
    for seat in from_left(view, me):
        # Those who tie at the top share the win.
        lead = scores[me] - scores[seat] + 0.5
        chance *= (1 + lead / sqrt(lead * lead + doubt)) / 2
    return chance + COUNTER * scores[me]


class Guess:
    """One guess at the hidden hands, on which each move can be tried."""

    def __init__(self, view: View, me: int, unseen: list[str], luck: Luck) -> None:
        self.view, self.me = view, me
        self.retourne = pile_in(view, "turned")["cards"][0]
        self.hands = guess_hands(view, unseen, luck)
        self.promises = [promise(hand, self.retourne, view["readings"]) for hand in self.hands]
        # Each player is as bold after one of our moves as after another, so they compare fairly.
        self.nerves = [0.5 if seat == me else luck.fraction() for seat in range(len(self.hands))]
        # By who is left in, which is often the same whatever our move.
        self._winners: dict[tuple[int, ...], int] = {}
        # How well the guess fits the betting so far.
        self.fit = 1.0
        for seat, word in last_words(view, me).items():
            self.fit *= habits(self.promises[seat], USUAL_PRICE)[word]

    def winner(self, live: Sequence[int]) -> int:
        if (key := tuple(live)) not in self._winners:
            self._winners[key] = best_hand(self.hands, self.retourne, live, self.view["readings"])
        return self._winners[key]

    def scores_after(self, move: str) -> list[int]:
        """Make this move, bet the round out, and pay the winner."""
        view, seat = self.view, self.me
        laid, live = list(BETS.seen_in(view)["laid"]), list(BETS.seen_in(view)["live"])
        scores, pot, standing = list(view["scores"]), view["pots"][POT], max(laid)
        while True:
            if move == "drop":
                live.remove(seat)
            else:
                standing = min(standing + (move != "see" or not standing), MOST_BETS)
                more, laid[seat] = standing - laid[seat], standing
                scores[seat] -= more
                pot += more
            seat = next(other for other in from_left(view, seat) if other in live)
            owed = max(standing, 1) - laid[seat]
            if len(live) == 1 or not owed:
                break
            move = self._move_of(seat, owed / (pot + owed))
        scores[self.winner(live)] += pot
        for seat in live:
            if held := brelan(self.hands[seat], self.retourne):
                scores = [score - held.side_payment for score in scores]
                scores[seat] += held.side_payment * len(scores)
        return scores

    def _move_of(self, seat: int, price: float) -> str:
        likely, nerve = habits(self.promises[seat], price), self.nerves[seat]
        if nerve < likely["drop"]:
            return "drop"
        return "see" if nerve < likely["drop"] + likely["see"] else "raise"
