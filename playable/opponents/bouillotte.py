"""Bouillotte: weigh the hand against guesses at the others, then against the pot."""

from playable.cards.bouillotte import best_hand, brelan
from playable.core import View
from playable.core.view import pile_in
from playable.opponents.betting import advise_bet
from playable.opponents.thought import Hint, Thought
from playable.opponents.unseen import guess_hands, unseen_cards


def advise(view: View, thought: Thought) -> Hint:
    if thought.rule == "blind-raise":
        if "see" in thought.moves:
            return Hint("see", "Nobody has seen a card, so your chance is as good as the bettor's.")
        if thought.luck.fraction() < 0.15:
            return Hint("bet", "A blind bet is an even gamble, and someone may drop out.")
        return Hint("pass", "Nobody has seen a card, so there is nothing yet to bet on.")
    retourne = pile_in(view, "turned")["cards"][0]
    unseen, live = unseen_cards(view), view["facts"]["live"]
    guesses = 200 if thought.gamester else 12
    wins = sum(
        best_hand(guess_hands(view, unseen, thought.luck), retourne, live, view["readings"])
        == thought.seat
        for _ in range(guesses)
    )
    advice = advise_bet(view, thought, wins / guesses)
    if advice.move == "drop" and brelan(pile_in(view, "hand", thought.seat)["cards"], retourne):
        stay = "see" if "see" in thought.moves else "bet"
        return Hint(stay, "A brélan is paid even if it loses, but only while you stay in.")
    return advice
