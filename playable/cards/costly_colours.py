"""Costly Colours, from Cotton: swap a card, play to thirty-one, and then count the hands."""

from collections.abc import Iterator, Sequence

from playable.cards.common.counting import LIMIT, Combination, Tariff, count_hand, total
from playable.cards.common.dealing import deal, dealer, eldest, from_eldest, give_card
from playable.cards.common.pack import RANKS, SUITS, of_rank, of_suit, pack_of
from playable.cards.common.pegging import (
    DRAWN_PLAY,
    peg,
    peg_each,
    play_to_sixty_one,
    play_to_thirty_one,
    turn_card,
)
from playable.cards.common.target import TARGET_RULES
from playable.core import Ask, Crux, Pile, Readings, Ruleset, Steps, Table
from playable.core.notation import signs, spoken

PACK = pack_of()
# Pairs score nothing in the play, and in a hand they have a scale of their own.
TARIFF = Tariff(pair=0, totals=(15, 25), by_the_card=True)
ALIKE = {2: ("a pair", 2), 3: ("three of a kind", 9), 4: ("four of a kind", 18)}
COLOUR = {"S": "black", "C": "black", "H": "red", "D": "red"}
# The ranks that score by themselves, each with its rule and name.
PRIZED = {"J": ("knave", "Jack"), "2": ("deuce", "Two")}
# For turning one up, and for refusing to mog.
TURNED, REFUSAL = 4, 1


def count(held: Sequence[str], turned: str, readings: Readings) -> list[Combination]:
    cards = [*held, turned]
    made = list(count_hand(held, turned, TARIFF))
    if total(cards) == LIMIT:
        made.append(Combination("hand-thirty-one", "thirty-one", len(cards), cards))
    for rank in RANKS:
        if len(alike := of_rank(cards, rank)) in ALIKE:
            made.append(Combination("pair", *ALIKE[len(alike)], alike))
    return [*made, *knaves_and_deuces(held, turned, readings), *colours(held, turned, readings)]


def knaves_and_deuces(
    held: Sequence[str], turned: str, readings: Readings
) -> Iterator[Combination]:
    for card in (card for card in held if card[0] in PRIZED):
        rule, name = PRIZED[card[0]]
        by_colour = rule == "deuce" and readings["right-deuce"] == "colour"
        if card[1] == turned[1] or (by_colour and COLOUR[card[1]] == COLOUR[turned[1]]):
            match = "colour" if by_colour else "suit"
            yield Combination(rule, f"a {name} of the turned card's {match}", 4, [card])
        else:
            yield Combination(rule, f"a {name}", 2, [card])


def colours(held: Sequence[str], turned: str, readings: Readings) -> list[Combination]:
    """Only the best of these scores."""
    cards = [*held, turned]
    suited = max((of_suit(cards, suit) for suit in SUITS), key=len)
    all_held = len(suited) == 3 and turned not in suited
    if len(suited) == 4 or (all_held and readings["costly"] == "hand"):
        return [Combination("costly", "costly colours", 6, suited)]
    if len(suited) == 3:
        worth = 3 if readings["three-in-suit"] == "three" else 2
        return [Combination("suit", "three of a suit", worth, suited)]
    for colour in ("red", "black"):
        if len(same := [card for card in cards if COLOUR[card[1]] == colour]) >= 3:
            return [Combination("colour", f"{len(same)} {colour} cards", 2, same)]
    return []


def count_turned(turned: str, readings: Readings) -> list[Combination]:
    """What the dealer has for the turned card itself."""
    if turned[0] not in PRIZED:
        return []
    return [Combination("turned", f"turning up a {PRIZED[turned[0]][1]}", TURNED, [turned])]


def play_deal(table: Table) -> Steps[None]:
    deal(table, each=3)
    turned = turn_card(table)
    peg_each(table, dealer(table), count_turned(turned, table.readings))
    if (yield from agree_to_mog(table)):
        yield from exchange(table)
    yield from play_to_thirty_one(table, TARIFF)
    take_back(table)
    for seat in from_eldest(table):
        show_hand(table, seat, turned)


def agree_to_mog(table: Table) -> Steps[bool]:
    elder = table.names[eldest(table)]
    prompts = "Offer to mog (swap one card)?", f"{elder} offers to mog (swap one card). Agree?"
    for seat, prompt, did in zip(from_eldest(table), prompts, ("offered", "agreed"), strict=True):
        name, other = table.names[seat], table.left_of(seat)
        labels = {"mog": "Mog", "refuse": f"Refuse, and give {REFUSAL} point"}
        if (yield Ask(seat, "mog", prompt, ["mog", "refuse"], labels)) == "refuse":
            text = f"{name} refused to mog, so {table.names[other]} scored {REFUSAL}."
            peg(table, other, REFUSAL, "refuse", text)
            return False
        table.tell("mog", f"{name} {did} to mog, that is, to swap a card.")
    return True


def exchange(table: Table) -> Steps[None]:
    """Each chooses before seeing the other's card."""
    for seat in from_eldest(table):
        prompt = f"Choose the card to give to {table.names[table.left_of(seat)]}"
        card = yield from give_card(table, seat, "exchange", prompt, table.hand(seat))
        table.lay(Pile("offered", "owner", "small", owner=seat, label="To give", cards=[card]))
        table.tell("exchange", f"{table.names[seat]} put down a card to give, face down.")
    given = [table.piles.pop(("offered", seat)).cards[0] for seat in table.seats]
    for seat in table.seats:
        table.hand(seat).append(given[table.left_of(seat)])
    for seat in from_eldest(table):
        swap = f"gave {spoken(given[seat])}, and got {spoken(table.hand(seat)[-1])}"
        table.tell("exchange", f"{table.names[seat]} {swap}.", secret_to=seat)


def take_back(table: Table) -> None:
    played = table.piles.pop(("played", None))
    for seat, card in zip(played.laid_by, played.cards, strict=True):
        table.hand(seat).append(card)
    table.exposed.update(played.cards)
    table.clear_notes("go")
    DRAWN_PLAY.clear(table)


def show_hand(table: Table, seat: int, turned: str) -> None:
    hand = sorted(table.hand(seat), key=table.in_order)
    made = count(hand, turned, table.readings)
    table.exposed.update(hand)
    outcome = "to count" if made else "which made nothing"
    text = f"{table.names[seat]} showed {signs(hand)}, {outcome} with the turned {signs([turned])}."
    table.announce(seat, made)
    table.tell("hand", text)
    peg_each(table, seat, made, " in the hand")


GAME = Ruleset(
    id="costly-colours",
    name="Costly Colours",
    play=lambda table: play_to_sixty_one(table, play_deal),
    players=(2,),
    usual_players=2,
    unit="point",
    pack=lambda players, readings: PACK,
    cruxes=(
        Crux("right-deuce", ("suit", "colour")),
        Crux("three-in-suit", ("three", "two")),
        Crux("costly", ("four", "hand")),
    ),
    rules=(
        *(*TARGET_RULES, "turn-up", "turned", "mog", "refuse", "exchange"),
        *("play", "go", "play-total", "thirty-one", "last-card", "hand", "fifteen", "twenty-five"),
        *("hand-thirty-one", "pair", "knave", "deuce", "costly", "suit", "colour"),
    ),
)
