"""All Fours: catch Tens and the Jack, and beg when new trumps promise more than these."""

from collections.abc import Sequence

from playable.cards.all_fours import (
    COUNTS,
    GATHERED,
    PACKET,
    Gathered,
    count,
    four_points,
    law_for,
    turned_worth,
)
from playable.cards.common.dealing import eldest_in
from playable.cards.common.pack import HEIGHT, of_suit
from playable.cards.common.target import GAME_AT
from playable.cards.common.trick_law import TrickLaw, law_in, trump_in
from playable.core import View
from playable.core.view import pile_in
from playable.opponents.cards.common.tricks import cost_under, explained
from playable.opponents.cards.common.unseen import guess_deal, unseen_cards
from playable.opponents.decision import Decision, Hint

# About how many tricks a gamester plays in imagination for each real card.
EFFORT = 2400
MOST_GUESSES = 80
# What winning the game is worth, beside the points that do it.
GAME_POINTS = 3
# The Jack is a whole point, so it is prized above a Ten.
JACK = 14
# How often a dealer is expected to give the point that is begged.
GIVEN = 0.25


def advise(view: View, decision: Decision) -> Hint:
    if decision.rule in ("beg", "give"):
        return _beg(view, decision) if decision.rule == "beg" else _give(view, decision)
    if len(decision.moves) == 1:
        return Hint(decision.moves[0], "It is the only card that you may play.")
    law, trick = law_in(view), pile_in(view, "trick")["cards"]
    if decision.gamester:
        card = _best_by_rollout(view, decision, trick)
    else:
        card = _by_rule_of_thumb(law, decision.moves, trick)
    if trick and law.winning_place([*trick, card]):
        if "J" + trump_in(view) in (*trick, card):
            return Hint(card, "It wins the trick, and with it the point for Jack.")
        if made := count([*trick, card]):
            what = "score" if view["readings"]["running"] == "pips" else "count for Game"
            return Hint(card, f"It wins the trick, and adds {made} to your {what}.")
    return explained(view, decision, card, cost_under(law))


def _prize(law: TrickLaw, card: str) -> int:
    return JACK if card[0] == "J" and card[1] == law.trump else COUNTS.get(card[0], 0)


def _by_rule_of_thumb(law: TrickLaw, cards: Sequence[str], trick: Sequence[str]) -> str:
    """Lead what is least worth catching; win what is worth winning, and keep trumps for that."""
    if not trick:
        return min(cards, key=lambda c: (_prize(law, c) + 5 * (c[1] == law.trump), HEIGHT[c[0]]))
    led, power = trick[0], law.powers[trick[0][1]]

    def gain(card: str) -> tuple[int, int]:
        at_stake = _prize(law, led) + _prize(law, card)
        won = at_stake if power[card] > power[led] else -at_stake
        # A high trump is sure to come home, so there is no hurry to count it.
        spent = 3 + COUNTS[card[0]] if card[0] in "AKQ" else 3
        return won - spent * (card[1] == law.trump), -HEIGHT[card[0]]

    return max(cards, key=gain)


def _is_weak(hand: Sequence[str], trump: str) -> bool:
    trumps = of_suit(hand, trump)
    return len(trumps) < 2 and not any(card[0] in "AKJ2" for card in trumps)


def _beg(view: View, decision: Decision) -> Hint:
    if decision.gamester:
        stand, given, run = _prospects(view, decision)
        beg = GIVEN * given + (1 - GIVEN) * run > stand
    else:
        beg = _is_weak(pile_in(view, "hand", decision.seat)["cards"], trump_in(view))
    if beg:
        return Hint("beg", "A point, or a change of trumps, promises more than these trumps do.")
    return Hint("stand", "Your hand is likely to do better with these trumps than with new ones.")


def _give(view: View, decision: Decision) -> Hint:
    if view["scores"][1 - decision.seat] + 1 >= GAME_AT.seen_in(view):
        return Hint("run", "One more point would win your opponent the game.")
    if decision.gamester:
        _, given, run = _prospects(view, decision)
        give = given > run
    else:
        give = len(of_suit(pile_in(view, "hand", decision.seat)["cards"], trump_in(view))) > 2
    if give:
        return Hint("give", "Your trumps are worth keeping, even at the cost of a point.")
    return Hint("run", "Your trumps are not worth a point, so try for new ones.")


def _prospects(view: View, decision: Decision) -> tuple[float, float, float]:
    """What the deal is worth to this seat as it stands, with a point given, and if it is run."""
    trump, unseen = trump_in(view), unseen_cards(view)
    elder = decision.seat if decision.rule == "beg" else 1 - decision.seat
    guesses = [guess_deal(view, unseen, decision.luck) for _ in range(2 * MOST_GUESSES)]
    if decision.rule == "give":
        guesses = [guess for guess in guesses if _is_weak(guess[0][elder], trump)] or guesses
    stand = given = run = 0
    for hands, stock in guesses[:MOST_GUESSES]:
        cards = _play_out(law_for(trump), hands, elder, [], None)
        stand += _worth(view, decision.seat, cards, trump)
        given += _worth(view, decision.seat, cards, trump, (elder, 1))
        # One run stands for however many it would take to change the suit.
        longer = [hand + stock[seat * PACKET :][:PACKET] for seat, hand in enumerate(hands)]
        turned = next(card for card in stock[2 * PACKET :] if card[1] != trump)
        cards = _play_out(law_for(turned[1]), longer, elder, [], None)
        bonus = 1 - elder, turned_worth(turned, view["readings"])
        run += _worth(view, decision.seat, cards, turned[1], bonus)
    return stand, given, run


def _best_by_rollout(view: View, decision: Decision, trick: list[str]) -> str:
    seat, law, unseen = decision.seat, law_in(view), unseen_cards(view)
    held, leader = pile_in(view, "hand", seat)["cards"], 1 - seat if trick else seat
    totals, so_far = dict.fromkeys(decision.moves, 0), GATHERED.seen_in(view)
    for _ in range(min(MOST_GUESSES, EFFORT // (len(held) * len(totals)) + 1)):
        hands, _ = guess_deal(view, unseen, decision.luck)
        for card in totals:
            hands[seat] = [other for other in held if other != card]
            cards = _play_out(law, hands, leader, [*trick, card], so_far)
            totals[card] += _worth(view, seat, cards, trump_in(view))
    usual = _by_rule_of_thumb(law, decision.moves, trick)
    return max(totals, key=lambda card: (totals[card], card == usual))


def _play_out(
    law: TrickLaw, dealt: list[list[str]], leader: int, trick: list[str], so_far: Gathered | None
) -> Gathered:
    hands, before = [list(hand) for hand in dealt], so_far or {"played": [[], []], "won": [[], []]}
    played, won = [list(c) for c in before["played"]], [list(c) for c in before["won"]]
    while trick or hands[leader]:
        for seat in (leader, 1 - leader)[len(trick) :]:
            trick = [*trick, _by_rule_of_thumb(law, law.allowed(hands[seat], trick), trick)]
            hands[seat].remove(trick[-1])
        played[leader].append(trick[0])
        played[1 - leader].append(trick[1])
        leader = (leader + law.winning_place(trick)) % 2
        won[leader] += trick
        trick = []
    return {"played": played, "won": won}


def _worth(
    view: View, seat: int, cards: Gathered, trump: str, first: tuple[int, int] = (0, 0)
) -> int:
    """What a seat gains on the other. `first` is a seat, and what it scores before the play."""
    elder, lead, scores = eldest_in(view), 0, list(view["scores"])
    points = (point[:2] for point in four_points(cards, trump, elder, view["readings"]))
    for scorer, worth in (first, *points):
        if scorer is not None:
            sign = 1 if scorer == seat else -1
            scores[scorer] += worth
            lead += sign * worth
            if scores[scorer] >= GAME_AT.seen_in(view):
                return sign * (GAME_POINTS + max(worth, abs(lead)))
    return lead
