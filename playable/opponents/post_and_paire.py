"""Post and Paire: find what share of the stakes the hand may expect, and vie on that."""

from playable.cards.post_and_paire import PAIRE, VIE, has_trumps, wins
from playable.core import View
from playable.core.view import pile_in
from playable.opponents.betting import advise_bet
from playable.opponents.thought import Hint, Thought
from playable.opponents.unseen import guess_hands, unseen_cards

# Less than this much of a fair share, and the dealer would sooner have fresh cards.
POOR = 0.8


def advise(view: View, thought: Thought) -> Hint:
    readings, pots, live = view["readings"], view["pots"], view["facts"]["live"]
    turned = pile_in(view, "turned")["cards"][0] if has_trumps(readings) else None
    unseen, thirds = unseen_cards(view), view["facts"].get("thirds", [])
    guesses = 200 if thought.gamester else 8
    takings = vies = 0
    for _ in range(guesses):
        guessed = guess_hands(view, unseen, thought.luck)
        hands = {seat: sorted(guessed[seat], key=thirds.__contains__) for seat in live}
        for win in wins(hands, turned, readings):
            if win.seat == thought.seat:
                takings += sum(pots.get(name, 0) for name in win.stakes)
                vies += VIE in win.stakes
    share = takings / guesses / sum(pots.values())
    advice = advise_bet(view, thought, share, to_win_bets=vies / guesses)
    if advice.move == "play" and "double" in thought.moves and share * len(live) < POOR:
        why = (
            f"These cards promise little at Post, {PAIRE} or Seat: play for the stakes with others."
        )
        return Hint("double", why)
    return advice
