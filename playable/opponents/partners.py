"""What Whist, Whisk and Ruffe share: finding the card that takes most tricks for the side."""

from playable.core import View
from playable.core.view import pile_in
from playable.opponents.partners_trial import PartnersTrial
from playable.opponents.thought import Hint, Thought
from playable.opponents.tricks import (
    EFFORT,
    advise_trick,
    cost,
    distinct,
    explained,
    side_in,
    tricks_won_by,
)
from playable.opponents.unseen import guess_deal, unseen_cards

MOST_GUESSES_A_HEAT = 60


def advise_card(view: View, thought: Thought) -> Hint:
    if not thought.gamester or len(thought.moves) == 1:
        return advise_trick(view, thought)
    return explained(view, thought, _best_by_heats(view, thought))


def _best_by_heats(view: View, thought: Thought) -> str:
    """Each heat drops the worse half of the cards, so that most of the work goes on the best."""
    trump, pile, unseen = view["facts"]["trump"], pile_in(view, "trick"), unseen_cards(view)
    leader = next(iter(pile["laid_by"]), thought.seat)
    side, luck = side_in(view, thought.seat), thought.luck
    adversaries = [seat for seat in range(view["players"]) if seat not in side]
    to_play = view["players"] * len(pile_in(view, "hand", thought.seat)["cards"])
    cards, worth = distinct(view, thought.moves), tricks_won_by(side)
    totals, heats = dict.fromkeys(cards, 0), (len(cards) - 1).bit_length()
    for _ in range(heats):
        # Making a guess costs about as much as playing it out once more.
        guesses = min(MOST_GUESSES_A_HEAT, EFFORT // (heats * to_play * (len(cards) + 1)) + 1)
        for guess in range(guesses):
            hands, spare = guess_deal(view, unseen, luck)
            # Real adversaries cannot see the hands, so in every other guess they play anyhow.
            whims = {seat: luck.shuffled(hands[seat]) for seat in adversaries if guess % 2}
            trial = PartnersTrial(view, hands, spare, whims)
            for card in cards:
                trial.begin(trump, card)
                totals[card] += worth(trial, leader, [*pile["cards"], card])
        cards.sort(key=lambda card: (-totals[card], cost(card, trump)))
        del cards[(len(cards) + 1) // 2 :]
    return cards[0]
