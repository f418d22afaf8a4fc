"""Put: play the hand out against guesses at the other, and weigh the game against the point."""

from collections import Counter
from collections.abc import Mapping, Sequence

from playable.cards.common.trick_law import law_in
from playable.cards.common.tricks import TRICKS
from playable.cards.put import HABITS, ORDER, POINT, PUTTING, UP, deal_winner, trick_winner
from playable.core import View
from playable.core.view import pile_in
from playable.opponents.cards.common.betting import chance_in_words
from playable.opponents.cards.common.unseen import unseen_cards
from playable.opponents.decision import Decision, Hint

GUESSES = 300
BLUFFS = 0.1
# The share of hands, from the best down, on which a put is likely to be seen.
SEEING = 0.4
# A novice takes so many ranks, from the best down, to be high.
HIGH_RANKS = 4


def advise(view: View, decision: Decision) -> Hint:
    hand = pile_in(view, "hand", decision.seat)["cards"]
    if decision.rule == "play":
        return play_card(view, decision)
    if decision.gamester:
        return see(view, decision) if decision.rule == "see" else put(view, decision)
    high = ORDER[view["readings"]["put-rank"]][:HIGH_RANKS]
    good = sum(card[0] in high for card in hand) * 2 > len(hand)
    if decision.rule == "put":
        return Hint("put", "The cards are high.") if good else Hint("pass", "The cards are low.")
    if good or view["scores"][1 - decision.seat] == UP - POINT:
        return Hint("see", "You stand to do better by accepting than by giving the point.")
    return Hint("refuse", "The cards are low.")


def play_card(view: View, decision: Decision) -> Hint:
    led = pile_in(view, "trick")["cards"]
    if not decision.gamester:
        return Hint(plain_choice(decision.moves, led, law_in(view).height), "It is the usual play.")
    theirs = guesses(view, decision)
    if PUTTING.seen_in(view)["putter"] == 1 - decision.seat:
        theirs = putting_hands(view, decision.seat, theirs)
    results = {card: chances(view, decision.seat, theirs, card) for card in decision.moves}
    card = max(results, key=lambda card: results[card][0] - results[card][1])
    return Hint(card, f"If you play it, your hand wins {chance_in_words(results[card][0])}.")


def put(view: View, decision: Decision) -> Hint:
    mine, yours = view["scores"][decision.seat], view["scores"][1 - decision.seat]
    theirs = guesses(view, decision)
    win, loss = chances(view, decision.seat, theirs)
    level = prospects(mine, yours)
    quietly = win * prospects(mine + POINT, yours) + loss * prospects(mine, yours + POINT)
    quietly += (1 - win - loss) * level
    # One who cannot spare the point must see, whatever the cards.
    seeing = 1 if mine == UP - POINT else SEEING
    seen_win, seen_loss = chances(view, decision.seat, theirs[: int(GUESSES * seeing)], seen=True)
    if_seen = seen_win + (1 - seen_win - seen_loss) * level
    boldly = seeing * if_seen + (1 - seeing) * prospects(mine + POINT, yours)
    odds = f"Such a hand wins {chance_in_words(win)}"
    if boldly > quietly and win > 0.5:
        return Hint("put", f"{odds}: it is worth the whole game.")
    if win < 0.3 and boldly > quietly - 0.15 and decision.luck.fraction() < BLUFFS:
        return Hint("put", f"A bluff. {odds}, but your opponent may not dare to accept.")
    return Hint("pass", f"{odds}: play it for the one point.")


def see(view: View, decision: Decision) -> Hint:
    mine, yours = view["scores"][decision.seat], view["scores"][1 - decision.seat]
    if yours == UP - POINT:
        return Hint("see", "To refuse would give away the last point of the game.")
    theirs = putting_hands(view, decision.seat, guesses(view, decision))
    win, loss = chances(view, decision.seat, theirs, seen=True)
    odds = f"Against the hands that are likely to put, yours wins {chance_in_words(win)}"
    if win + (1 - win - loss) * prospects(mine, yours) > prospects(mine, yours + POINT):
        return Hint("see", f"{odds}, which is better than giving the point.")
    return Hint("refuse", f"{odds}: give the point, and wait for better cards.")


def prospects(mine: int, yours: int) -> float:
    """A rough chance of winning the game from this score."""
    return max(UP - yours, 0) / (max(UP - mine, 0) + max(UP - yours, 0))


def guesses(view: View, decision: Decision) -> list[list[str]]:
    """Hands that the other might hold, the best first."""
    unseen, hidden = unseen_cards(view), pile_in(view, "hand", 1 - decision.seat)["hidden"]
    hands = [decision.luck.shuffled(unseen)[:hidden] for _ in range(GUESSES)]
    powers = law_in(view).height
    # Two tricks are enough, so the worst card matters little.
    return sorted(hands, key=lambda hand: -sum(sorted(powers[card] for card in hand)[-2:]))


def putting_hands(view: View, seat: int, hands: list[list[str]]) -> list[list[str]]:
    """The oftener the other has put, the weaker the hands that it may be done on."""
    puts, offers = HABITS.seen_in(view)["puts"][1 - seat], HABITS.seen_in(view)["chances"][1 - seat]
    best = int(len(hands) * (puts + 0.5) / (offers + 1.5))
    return hands[:best] + hands[best::6]


def plain_choice(hand: Sequence[str], led: Sequence[str], height: Mapping[str, int]) -> str:
    """Lead the lowest card; reply with the least that wins, or ties, or else with the lowest."""
    rising = sorted(hand, key=height.__getitem__)
    if not led:
        return rising[0]
    winners = [card for card in rising if height[card] > height[led[0]]]
    level = [card for card in rising if height[card] == height[led[0]]]
    return (winners or level or rising)[0]


def chances(
    view: View, seat: int, theirs: list[list[str]], first: str | None = None, seen: bool = False
) -> tuple[float, float]:
    """How often the deal is won and lost, if `first` is this seat's next card."""
    readings, own = view["readings"], pile_in(view, "hand", seat)["cards"]
    seen = seen or PUTTING.seen_in(view)["putter"] is not None
    on_table, height = pile_in(view, "trick")["cards"], law_in(view).height
    results: Counter[int | None] = Counter()
    # Suits count for nothing, so hands of the same ranks are played out once.
    alike = Counter(tuple(sorted([card[0] for card in guess])) for guess in theirs)
    for ranks, times in alike.items():
        hands = {seat: list(own), 1 - seat: [f"{rank}S" for rank in ranks]}
        tricks, leader = list(TRICKS.seen_in(view)["won"]), PUTTING.seen_in(view)["leader"]
        trick, chosen = list(on_table), first
        while hands[seat]:
            for player in (leader, 1 - leader)[len(trick) :]:
                card = plain_choice(hands[player], trick, height)
                if player == seat and chosen:
                    card, chosen = chosen, None
                hands[player].remove(card)
                trick.append(card)
            if (winner := trick_winner(trick, leader, readings)) is not None:
                tricks[winner] += 1
                leader = winner
            trick = []
        results[deal_winner(tricks, seen, readings)] += times
    return results[seat] / len(theirs), results[1 - seat] / len(theirs)
