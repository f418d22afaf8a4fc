"""The show and the play, at Cribbidge and its kin."""

from collections.abc import Callable, Sequence

from playable.cards.common.counting import LIMIT, Combination, Tariff, count_play, total, worth
from playable.core import BadSetup, Readings
from playable.core.notation import signs, spoken
from playable.core.words import listed, sentence
from playable.reckoner.common.entry import Entered
from playable.reckoner.common.result import Item, Tally, each_hand, line, scores_of


def show_and_peg(
    entry: Entered,
    readings: Readings,
    tariff: Tariff,
    count: Callable[[Sequence[str], str, Readings], list[Combination]],
    count_turned: Callable[[str, Readings], list[Combination]],
) -> Tally:
    items = []
    for place, hand in enumerate(entry.hands):
        made = count(hand, entry.turn_up(), readings)
        if place == entry.dealer:
            made = count_turned(entry.turn_up(), readings) + made
        items += [Item(place, line(s.what, s.cards), s.rule, s.worth) for s in made]
        if not made:
            items.append(Item(place, "Nothing to count", "hand", 0))
    scores = scores_of(items, entry.hands)
    said = [each_hand("scores", scores)] if scores else []
    details: dict[str, object] = {}
    # With no hand to put it to, the dealer's score for the turned card is still told.
    if entry.dealer is None and entry.turned and (made := count_turned(entry.turned, readings)):
        items += [Item(None, f"To the dealer, for {s.what}", s.rule, s.worth) for s in made]
        details["turned"] = worth(made)
        said.append(f"The dealer also scores {worth(made)} for the turned card.")
    if entry.played:
        turns = [_peg(entry, tariff, number) for number in range(1, len(entry.played) + 1)]
        items += [item for turn in turns for item in turn]
        details["pegged"] = pegged = [sum(item.points or 0 for item in turn) for turn in turns]
        said.append(f"The play scores {listed(pegged)}, card by card.")
        if more := worth(count_play(entry.played, tariff, last=True)) - pegged[-1]:
            said.append(f"If nobody can play on, the last card scores {more} more.")
    return Tally(items, scores, None, details, " ".join(said))


def _peg(entry: Entered, tariff: Tariff, number: int) -> list[Item]:
    laid = entry.played[:number]
    if total(laid) > LIMIT:
        card = f"{sentence(spoken(laid[-1]))} ({laid[-1]})"
        raise BadSetup(f"{card} would make {total(laid)}, and the total may not pass {LIMIT}.")
    lead = f"{signs(laid[-1:])} makes {total(laid)}"
    made = count_play(laid, tariff, last=entry.finished and laid == entry.played)
    items = [Item(None, f"{lead}: {score.what}", score.rule, score.worth) for score in made]
    return items or [Item(None, lead, "play", 0)]
