"""Gleek: what the stock is worth, what to lay out, and how far to back a ruff."""

from playable.cards import gleek
from playable.cards.common.pack import best_suit, height, pips
from playable.cards.common.trick_law import trump_in
from playable.cards.gleek.vying import UNVIED, VYING
from playable.core import View
from playable.core.view import pile_in
from playable.opponents.cards.common.betting import BLUFFS, chance_in_words
from playable.opponents.cards.common.tricks import advise_trick
from playable.opponents.cards.common.unseen import unseen_cards
from playable.opponents.decision import Decision, Hint

# Rough shares of a trick, by a plain card's rank.
PLAIN_TRICKS = {"A": 0.9, "K": 0.55, "Q": 0.2}
# The buyer of the stock is taken to have a ruff as good as so many more cards would give.
BUYERS_EDGE = 3


def advise(view: View, decision: Decision) -> Hint:
    hand = pile_in(view, "hand", decision.seat)["cards"]
    match decision.rule:
        case "bid":
            return _bid(view, decision, hand)
        case "exchange":
            card = _least_useful(view, hand, decision.moves)
            return Hint(
                card, "It does least for your tricks, your cards of a kind and your best suit."
            )
        case "vie":
            return _vie(view, decision, hand)
        case "double-ruff":
            return Hint(
                "take", "These counters are yours for certain, and you may not win the next."
            )
    return advise_trick(view, decision)


def _worth(view: View, hand: list[str]) -> float:
    """Roughly what a hand will bring in, in counters."""
    trump, readings = trump_in(view), view["readings"]
    count = float(sum(claim.worth for claim in gleek.honours(hand, trump)))
    for card in hand:
        high = height(card)
        share = 0.4 + high / 25 if card[1] == trump else PLAIN_TRICKS.get(card[0], high / 200)
        count += gleek.TRICK * share
    sets = (view["players"] - 1) * sum(claim.worth for claim in gleek.sets(hand, trump, readings))
    rate = gleek.RATE[readings["card-rate"]]
    return rate * count + sets + pips(best_suit(hand)) / 5


def _least_useful(view: View, hand: list[str], cards: list[str]) -> str:
    return max(cards, key=lambda card: _worth(view, [held for held in hand if held != card]))


def _bid(view: View, decision: Decision, hand: list[str]) -> Hint:
    offer = decision.moves[0]
    if len(decision.moves) == 1:
        return Hint(offer, "The first player must open the bidding.")
    price = gleek.FIXED_PRICE if offer == "buy" else int(offer.split()[1])
    gain = _stock_gain(view, decision, hand) if decision.gamester else 14.0
    if gain >= price:
        return Hint(offer, f"The stock should improve your hand by about {gain:.0f} counters.")
    return Hint("pass", f"The stock is worth less than {price} counters to your hand.")


def _stock_gain(view: View, decision: Decision, hand: list[str]) -> float:
    unseen, guesses, total = unseen_cards(view), 12, 0.0
    for _ in range(guesses):
        bettered = hand + decision.luck.shuffled(unseen)[: gleek.STOCK]
        for _ in range(gleek.STOCK):
            bettered.remove(_least_useful(view, bettered, bettered))
        total += _worth(view, bettered)
    return total / guesses - _worth(view, hand)


def _vie(view: View, decision: Decision, hand: list[str]) -> Hint:
    liable, moves, mine = VYING.seen_in(view)["liable"], decision.moves, gleek.ruff(hand)
    unseen, guesses, wins = unseen_cards(view), 60 if decision.gamester else 10, 0
    rivals = [seat for seat in VYING.seen_in(view)["live"] if seat != decision.seat]
    # Whoever bought the stock chose a ruff from more cards.
    buyer = next(pile["owner"] for pile in view["piles"] if pile["name"] == "laid-out")
    sizes = {seat: gleek.HAND + BUYERS_EDGE * (seat == buyer) for seat in rivals}
    for _ in range(guesses):
        wins += all(
            gleek.ruff(decision.luck.shuffled(unseen)[: sizes[seat]]) < mine for seat in rivals
        )
    chance, standing = wins / guesses, max(liable)
    what = "Four Aces win" if mine[0] else f"A best suit of {mine[1]} wins"
    odds = f"{what} {chance_in_words(chance)}"
    press = next((move for move in ("vie", "revie") if move in moves), None)
    if press and chance > 0.45 + standing / 30:
        return Hint(press, f"{odds}: raise the stake.")
    if press == "vie" and decision.gamester and decision.luck.fraction() < BLUFFS:
        return Hint(press, f"A bluff. {odds}, but the others may not dare to call.")
    if "pass" in moves:
        return Hint("pass", f"{odds}, and passing costs the least.")
    if chance * (standing + UNVIED) - (1 - chance) * standing > -liable[decision.seat]:
        return Hint("see", f"{odds}, which is worth a call.")
    return Hint("drop", f"{odds}: cut your loss.")
