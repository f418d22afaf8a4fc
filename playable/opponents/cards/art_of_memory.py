"""The Art of Memory: a memory that holds only so much, and fades. A hint is the gamester's."""

from typing import NamedTuple

from playable.cards.art_of_memory import WITNESSED
from playable.cards.common.pack import SUITS
from playable.core import View
from playable.core.chance import Luck
from playable.core.view import pile_in
from playable.opponents.decision import Decision, Hint


class Mind(NamedTuple):
    # A spread of so many cards is half learnt. The fewer there are, the better each is learnt.
    span: int
    # The chance that a call stays in mind through each later one.
    keeps: float


NOVICE, GAMESTER = Mind(span=20, keeps=0.95), Mind(span=50, keeps=0.98)
# The first and last cards of a spread are learnt as if the span were so many times as great.
ENDS = 2
# How often a card that is not learnt leaves its rank behind, with a guess at the suit.
HALF_LEARNT = 0.3
REMEMBERED = "The gamester, who sometimes forgets, recalls that it was shown and is not yet down."
FORGOTTEN = "The gamester recalls no card that is left, so this is a guess."


def advise(view: View, decision: Decision) -> Hint:
    if len(decision.moves) == 1:
        return Hint(decision.moves[0], "Go on when you have learnt what is shown. It will then go.")
    hand, luck = pile_in(view, "hand", decision.seat)["cards"], decision.luck
    allowed = [move.removeprefix("call ") for move in decision.moves]
    if own := [card for card in hand if card in allowed]:
        return Hint(f"call {own[0]}", "You hold this card, so it cannot be down.")
    # A bare rank is the safer call, where it is allowed.
    size = min(map(len, allowed))
    choices = [asked for asked in allowed if len(asked) == size]
    spread, called = recall(view, decision.seat, GAMESTER if decision.gamester else NOVICE)
    live = [card for card in spread if card not in hand]
    for asked in called:
        if gone := [card for card in live if card.startswith(asked)]:
            live.remove(gone[0])
    if live:
        return Hint(f"call {luck.pick(live)[:size]}", REMEMBERED)
    return Hint(f"call {luck.pick([c for c in choices if c not in called] or choices)}", FORGOTTEN)


def recall(view: View, seat: int, mind: Mind) -> tuple[list[str], list[str]]:
    """The spread and the calls, as this seat now believes them to have been."""
    seen = WITNESSED.seen_in(view)
    # The same luck serves all through a deal, so that what is once forgotten stays forgotten.
    luck, size = Luck(f"{seat}/{seen['spread']}"), len(seen["spread"])
    spread = []
    for place, card in enumerate(seen["spread"]):
        span = mind.span * (ENDS if place in (0, size - 1) else 1)
        learnt, half, suit = luck.fraction(), luck.fraction(), luck.pick(SUITS)
        if learnt < span / (span + size):
            spread.append(card)
        elif half < HALF_LEARNT:
            spread.append(card[0] + suit)
    grips = [(call["asked"], luck.fraction()) for call in seen["calls"]]
    called, fresh = [], 1.0
    for asked, grip in reversed(grips):
        if grip < fresh:
            called.append(asked)
        fresh *= mind.keeps
    return list(dict.fromkeys(spread)), called
