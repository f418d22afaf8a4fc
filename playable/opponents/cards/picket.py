"""Picket: what to lay out for the best declarations, and how to play for the cards."""

from collections.abc import Sequence
from functools import partial

from playable.cards import picket
from playable.cards.common.pack import best_suit, height, of_rank, of_suit, pips
from playable.cards.common.tricks import TRICKS
from playable.cards.picket.declarations import COUNTING, ELDER, YOUNGER, declare
from playable.core import View
from playable.core.chance import Luck
from playable.core.notation import SUIT_NAMES
from playable.core.view import pile_in
from playable.opponents.cards.common.rollout import Rollout
from playable.opponents.cards.common.tricks import advise_trick
from playable.opponents.cards.common.unseen import unseen_cards
from playable.opponents.decision import Decision, Hint

GUESSES = 24
# Roughly what a card brings in during the play, in half points.
IN_PLAY = {"A": 7, "K": 4, "Q": 2, "J": 1, "T": 1}
RIVALS_EXCHANGE = 4


def advise(view: View, decision: Decision) -> Hint:
    if decision.rule == "exchange":
        return _exchange(view, decision)
    worth = partial(lead_in_points, view, decision.seat)
    high = [card for card in decision.moves if picket.card_points(card, True, view["readings"])]
    if picket.PICY_IN_REACH.seen_in(view) and high:
        card = advise_trick(view, decision._replace(moves=high), worth).move
        bonus = f"a bonus of {picket.PICY} (a picy)"
        return Hint(card, f"A high card led now takes you to 30, for {bonus}.")
    return advise_trick(view, decision, worth)


def lead_in_points(view: View, seat: int, rollout: Rollout, leader: int, begun: list[str]) -> int:
    """What a seat gains on the other in the rest of the play."""
    points, tricks, readings = [0, 0], list(TRICKS.seen_in(view)["won"]), view["readings"]
    for first, trick, winner in rollout.tricks(leader, begun):
        tricks[winner] += 1
        points[first] += picket.card_points(trick[0], True, readings)
        points[1 - first] += picket.card_points(trick[1], winner != first, readings)
    points[winner] += picket.last_trick_points(trick[winner != first], readings)
    points = [own + picket.cards_points(won) for own, won in zip(points, tricks, strict=True)]
    return points[seat] - points[1 - seat]


def _exchange(view: View, decision: Decision) -> Hint:
    hand = pile_in(view, "hand", decision.seat)["cards"]
    laid = pile_in(view, "laid-out", decision.seat)["cards"]
    if decision.gamester:
        spare = [card for card in _best_discard(view, decision.seat, hand + laid) if card in hand]
    else:
        spare = [card for card in hand if card[0] not in COUNTING and card not in best_suit(hand)]
    if not spare and "done" in decision.moves:
        return Hint("done", "What is left is worth more than you could hope to draw for it.")
    card = min(spare or hand, key=height)
    suit = SUIT_NAMES[best_suit([held for held in hand if held not in spare] or hand)[0][1]]
    return Hint(card, f"Make {suit} your best suit, and keep your likeliest runs and sets.")


def _best_discard(view: View, seat: int, dealt: list[str]) -> list[str]:
    """Try each plan against the same guesses at the stock and at the other hand."""
    dealt = sorted(dealt)
    place = YOUNGER if seat == view["dealer"] else ELDER
    most = picket.ELDERS_EXCHANGE if place == ELDER else pile_in(view, "stock")["hidden"]
    # The luck comes from the hand as dealt, so that one plan is kept to from card to card.
    luck, unseen = Luck("".join(dealt)), unseen_cards(view)
    guesses = []
    for _ in range(GUESSES):
        cards = luck.shuffled(unseen)
        rival = _by_use(cards[most : most + picket.HAND + RIVALS_EXCHANGE])[-picket.HAND :]
        guesses.append((cards[:most], rival))

    def promise(discard: list[str]) -> int:
        kept, total = [card for card in dealt if card not in discard], 0
        for stock, rival in guesses:
            hand = kept + stock[: len(discard)]
            hands = [hand, rival] if place == ELDER else [rival, hand]
            for item in declare(hands, view["readings"]):
                total += 2 * item.points * (1 if item.seat == place else -1)
            total += sum(IN_PLAY.get(card[0], 0) for card in hand)
        return total

    suits = sorted(SUIT_NAMES, key=lambda suit: -pips(of_suit(dealt, suit)))[:2]
    sizes = sorted({max(1, most - 4), max(1, most - 2), most - 1, most})
    plans = [sorted(_by_use(dealt, suit)[:size]) for suit in suits for size in sizes]
    return max((plan for at, plan in enumerate(plans) if plan not in plans[:at]), key=promise)


def _by_use(cards: Sequence[str], ruff: str = "") -> list[str]:
    """From the least useful up, for a hand built on this suit or else on its best."""
    ruff = ruff or best_suit(list(cards))[0][1]

    def use(card: str) -> int:
        fellows = len(of_rank(cards, card[0])) if card[0] in COUNTING else 0
        return height(card) + 7 * (card[1] == ruff) + 3 * (card[0] == "A") + fellows * fellows // 2

    return sorted(cards, key=use)
