"""Bouillotte: the novice bets on its own hand; the gamester reads the bets, and plays to win."""

from playable.cards.bouillotte import best_hand, brelan
from playable.cards.common.betting import BETS, POT
from playable.core import View
from playable.core.view import pile_in
from playable.opponents.cards.bouillotte.rollout import Guess, prospect
from playable.opponents.cards.common.betting import BLUFFS, advise_bet, chance_in_words, pressing
from playable.opponents.cards.common.unseen import guess_hands, unseen_cards
from playable.opponents.decision import Decision, Hint

GUESSES, NOVICES_GUESSES = 150, 12
# A bluff is made only where it is expected to lose less than this, in counters.
CHEAP = 1.0
# To press with less chance than this is to bluff.
HOPELESS = 0.1
# What each player is expected to stake once the cards are dealt.
LATER_STAKE = 1
# A blind gamble must better the prospect of the game by this much.
WORTH_A_GAMBLE = 0.015

SEE_BLIND = Hint("see", "Nobody has seen a card, so your chance is as good as anyone's.")
PASS_BLIND = Hint("pass", "Nobody has seen a card, so there is nothing yet to bet on.")


def advise(view: View, decision: Decision) -> Hint:
    if decision.rule == "blind-raise":
        return (
            _blind_by_the_scores(view, decision) if decision.gamester else _blind_by_whim(decision)
        )
    return _by_rollout(view, decision) if decision.gamester else _by_the_hand(view, decision)


def _blind_by_whim(decision: Decision) -> Hint:
    if "see" in decision.moves:
        return SEE_BLIND
    if decision.luck.fraction() < 0.15:
        return Hint("bet", "A bet before the deal is an even gamble, and someone may drop out.")
    return PASS_BLIND


def _by_the_hand(view: View, decision: Decision) -> Hint:
    retourne = pile_in(view, "turned")["cards"][0]
    unseen, live = unseen_cards(view), BETS.seen_in(view)["live"]
    wins = sum(
        best_hand(guess_hands(view, unseen, decision.luck), retourne, live, view["readings"])
        == decision.seat
        for _ in range(NOVICES_GUESSES)
    )
    advice = advise_bet(view, decision, wins / NOVICES_GUESSES)
    if advice.move == "drop" and brelan(pile_in(view, "hand", decision.seat)["cards"], retourne):
        stay = "see" if "see" in decision.moves else "bet"
        return Hint(stay, "Three of a kind collects even if it loses, but only if you stay in.")
    return advice


def _blind_by_the_scores(view: View, decision: Decision) -> Hint:
    """Blind, every hand is as good as another: all that can be chosen is the size of the pot."""
    laid, live, me = BETS.seen_in(view)["laid"], BETS.seen_in(view)["live"], decision.seat

    def if_all_stake(level: int) -> float:
        owed = [level + LATER_STAKE - had if seat in live else 0 for seat, had in enumerate(laid)]
        total = 0.0
        for winner in live:
            scores = [score - debt for score, debt in zip(view["scores"], owed, strict=True)]
            scores[winner] += view["pots"][POT] + sum(owed)
            total += prospect(view, me, scores)
        return total / len(live)

    press = pressing(decision.moves)
    if press and if_all_stake(max(laid) + 1) > if_all_stake(max(laid)) + WORTH_A_GAMBLE:
        return Hint(press, "It is an even gamble, but a larger pot helps you to finish ahead.")
    if "see" in decision.moves:
        return SEE_BLIND
    return PASS_BLIND


def _by_rollout(view: View, decision: Decision) -> Hint:
    """Try each move on many guesses, counting most those that best fit the betting."""
    me, unseen = decision.seat, unseen_cards(view)
    guesses = [Guess(view, me, unseen, decision.luck) for _ in range(GUESSES)]
    prospects, counters = dict.fromkeys(decision.moves, 0.0), dict.fromkeys(decision.moves, 0.0)
    fits = wins = 0.0
    for guess in guesses:
        fits += guess.fit
        wins += guess.fit * (guess.winner(BETS.seen_in(view)["live"]) == me)
        for move in decision.moves:
            scores = guess.scores_after(move)
            prospects[move] += guess.fit * prospect(view, me, scores)
            counters[move] += guess.fit * scores[me]
    best = max(prospects, key=prospects.__getitem__)
    odds = f"As the betting stands, such a hand wins {chance_in_words(wins / fits)}"
    press = pressing(decision.moves)
    cheap = press and counters[best] - counters[press] < CHEAP * fits
    on_a_whim = cheap and best == "drop" and decision.luck.fraction() < BLUFFS
    if press and (on_a_whim or (best == press and wins < HOPELESS * fits)):
        return Hint(press, f"A bluff. {odds}, but the others may drop out.")
    return Hint(best, f"{odds}{_why(best, max(counters, key=counters.__getitem__))}.")


def _why(move: str, most_gainful: str) -> str:
    if move != most_gainful:
        return ". With the scores as they are, this is your best hope of ending richest"
    if move == "drop":
        return ", which is not worth the price of staying in"
    if move == "raise":
        return ": a raise makes the others pay more or give up the pot"
    return ", and it pays to stay in"
