"""Playing to a trick: by rule of thumb, or by playing out guesses at the hidden hands."""

from collections.abc import Sequence

from playable.cards.pack import HEIGHT
from playable.cards.tricks import beats, playable_cards, winning_place
from playable.core import View
from playable.core.notation import SUIT_NAMES
from playable.core.view import pile_in
from playable.opponents.thought import Hint, Thought
from playable.opponents.unseen import guess_hands, unseen_cards

# About how many cards a gamester plays in imagination for each real one.
EFFORT = 6000
MOST_GUESSES = 40


def advise_trick(view: View, thought: Thought) -> Hint:
    trump, trick = view["facts"].get("trump"), pile_in(view, "trick")["cards"]
    side = next(side for side in view["sides"] if thought.seat in side)
    partner_wins = bool(trick) and (
        pile_in(view, "trick")["laid_by"][winning_place(trick, trump)] in side
    )
    if len(thought.moves) == 1:
        return Hint(thought.moves[0], "It is the only card that you may play.")
    if thought.gamester:
        card = _best_by_trial(view, thought, side)
    else:
        card = rule_of_thumb(thought.moves, trick, trump, partner_wins, last=False)
    return Hint(card, _reason(card, trick, trump, partner_wins, unseen_cards(view)))


def rule_of_thumb(
    cards: Sequence[str], trick: Sequence[str], trump: str | None, partner_wins: bool, last: bool
) -> str:
    """Lead high; take a trick that your side is losing; otherwise throw your least."""

    def cost(card: str) -> int:
        return HEIGHT[card[0]] + (20 if card[1] == trump else 0)

    if not trick:
        return max(cards, key=lambda card: HEIGHT[card[0]])
    if not partner_wins:
        best = trick[winning_place(trick, trump)]
        if winners := [card for card in cards if beats(card, best, trump)]:
            cheaply = last or winners[0][1] != trick[0][1]
            return min(winners, key=cost) if cheaply else max(winners, key=cost)
    return min(cards, key=cost)


def _best_by_trial(view: View, thought: Thought, side: list[int]) -> str:
    trump, trick = view["facts"].get("trump"), pile_in(view, "trick")["cards"]
    unseen = unseen_cards(view)
    to_play = view["players"] * len(pile_in(view, "hand", thought.seat)["cards"])
    side_of = {seat: number for number, seats in enumerate(view["sides"]) for seat in seats}
    won = dict.fromkeys(thought.moves, 0)
    for _ in range(min(MOST_GUESSES, EFFORT // (to_play * len(won)) + 1)):
        hands = guess_hands(view, unseen, thought.luck)
        for card in won:
            trial = [[held for held in hand if held != card] for hand in hands]
            leader = (thought.seat - len(trick)) % len(hands)
            tricks = _play_out(trial, [*trick, card], leader, trump, side_of)
            won[card] += sum(tricks[seat] for seat in side)
    return max(won, key=lambda card: (won[card], card[1] != trump, -HEIGHT[card[0]]))


def _play_out(
    hands: list[list[str]],
    trick: list[str],
    leader: int,
    trump: str | None,
    side_of: dict[int, int],
) -> list[int]:
    players = len(hands)
    tricks = [0] * players
    while trick or hands[leader]:
        while len(trick) < players:
            seat = (leader + len(trick)) % players
            winning = (leader + winning_place(trick, trump)) % players
            cards = playable_cards(hands[seat], trick)
            last = len(trick) == players - 1
            card = rule_of_thumb(cards, trick, trump, side_of[winning] == side_of[seat], last)
            hands[seat].remove(card)
            trick.append(card)
        leader = (leader + winning_place(trick, trump)) % players
        tricks[leader] += 1
        trick = []
    return tricks


def _reason(
    card: str, trick: list[str], trump: str | None, partner_wins: bool, unseen: list[str]
) -> str:
    suit = SUIT_NAMES[card[1]]
    if not trick:
        if not any(other[1] == card[1] and beats(other, card, trump) for other in unseen):
            return f"No higher card in {suit} is left against you."
        if card[1] == trump:
            return "Leading a trump draws the others' trumps."
        return f"Of your leads, this one in {suit} promises the most tricks."
    if beats(card, trick[winning_place(trick, trump)], trump):
        if card[1] != trick[0][1]:
            return "You cannot follow suit, so you may trump."
        return "It beats the best card played so far."
    if partner_wins:
        return "Your partner is winning the trick, so let it stand."
    return "Let this trick go, and keep your better cards."
