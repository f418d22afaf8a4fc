"""Tricks: follow suit if you can; the best trump wins, or else the best of the suit led."""

from collections.abc import Sequence

from playable.cards.dealing import give_card
from playable.cards.pack import HEIGHT, of_suit
from playable.core import IllegalMove, Pile, Steps, Table
from playable.core.notation import SUIT_NAMES, spoken
from playable.core.words import counted, sentence

TRICK_RULES = ("lead", "follow", "trick")


def playable_cards(hand: list[str], trick: Sequence[str]) -> list[str]:
    return (of_suit(hand, trick[0][1]) or hand) if trick else hand


def beats(card: str, best: str, trump: str | None) -> bool:
    return HEIGHT[card[0]] > HEIGHT[best[0]] if card[1] == best[1] else card[1] == trump


def winning_place(trick: Sequence[str], trump: str | None) -> int:
    best = 0
    for place in range(1, len(trick)):
        if beats(trick[place], trick[best], trump):
            best = place
    return best


def name_trumps(table: Table, suit: str) -> None:
    table.facts["trump"] = suit
    table.banner["trump"] = f"{sentence(SUIT_NAMES[suit])} are trumps"


def begin_tricks(table: Table) -> None:
    table.lay(Pile("trick", "all", "row"))
    table.lay(Pile("last-trick", "all", "small", label="Last trick"))
    table.lay(Pile("quitted", "all", "away"))
    # `lacks` holds the suits that each seat has failed to follow.
    table.facts.update(tricks=[0] * table.players, lacks=["" for _ in table.seats])
    for notes in table.notes:
        notes["tricks"] = "0 tricks"


def play_card(table: Table, seat: int) -> Steps[str]:
    trick, hand, name = table.pile("trick"), table.hand(seat), table.names[seat]
    if not trick.cards:
        card = yield from give_card(table, seat, "lead", "Lead any card", hand)
        rule, text = "lead", f"{name} led {spoken(card)}."
    else:
        led = trick.cards[0][1]
        suit = SUIT_NAMES[led]
        prompt = f"Follow {suit}" if of_suit(hand, led) else f"You have no {suit}: play any card"
        card = yield from give_card(
            table,
            seat,
            "follow",
            prompt,
            playable_cards(hand, trick.cards),
            lambda _: IllegalMove(f"You must follow suit: {suit} were led.", "follow"),
        )
        rule, text = "follow", f"{name} followed with {spoken(card)}."
        if card[1] != led:
            table.facts["lacks"][seat] += led
            verb = "trumped with" if card[1] == table.facts.get("trump") else "threw away"
            text = f"{name} had no {suit}, and {verb} {spoken(card)}."
    trick.cards.append(card)
    trick.laid_by.append(seat)
    table.tell(rule, text)
    return card


def gather_trick(table: Table) -> int:
    """Give the trick on the table to its winner, who is returned."""
    trick, last = table.pile("trick"), table.pile("last-trick")
    place = winning_place(trick.cards, table.facts.get("trump"))
    winner, card = trick.laid_by[place], trick.cards[place]
    table.pile("quitted").cards += last.cards
    last.cards, last.laid_by, trick.cards, trick.laid_by = trick.cards, trick.laid_by, [], []
    table.facts["tricks"][winner] += 1
    table.notes[winner]["tricks"] = counted(table.facts["tricks"][winner], "trick")
    table.tell("trick", f"{table.names[winner]} won the trick with {spoken(card)}.")
    return winner


def play_tricks(table: Table, leader: int) -> Steps[list[int]]:
    """Play out the hands, the winner of each trick leading. Returns each seat's tricks."""
    while table.hand(leader):
        for seat in table.round_from(leader):
            yield from play_card(table, seat)
        leader = gather_trick(table)
    return list(table.facts["tricks"])
