"""Penneech, from Holme: seven tricks, each with a new trump, and game at sixty-one."""

from collections.abc import Sequence

from playable.cards.common.dealing import deal, dealer, draw, eldest, from_eldest, show, shuffle
from playable.cards.common.pack import pack_of
from playable.cards.common.target import TARGET_RULES, play_to, score
from playable.cards.common.trick_law import Duty, TrickLaw, law_on, trick_law
from playable.cards.common.tricks import (
    TRICK_RULES,
    begin_tricks,
    gather_trick,
    name_trumps,
    play_card,
    tricks_won,
    turned_for_trumps,
)
from playable.core import Ask, Crux, IllegalMove, Pile, Readings, Ruleset, Steps, Table
from playable.core.notation import spoken

PENNEECH = "7D"
HONOURS = {"A": 5, "K": 4, "Q": 3, "J": 2}
PENNEECH_TURNED = {"fourteen": 14, "one": 1}
PENNEECH_IN_HAND = 7
HIGH_CARD = "Ace, King, Queen or Jack"
HAND = 7
TARGET = 61


def law(trump: str, readings: Readings) -> TrickLaw:
    """Penneech is the highest diamond."""
    duty: Duty = "follow" if readings["following"] == "follow" else "follow-or-trump"
    return trick_law(trump, raised={PENNEECH[1]: [PENNEECH]}, duty=duty)


def called(card: str) -> str:
    return f"{spoken(card)} (Penneech)" if card == PENNEECH else spoken(card)


def turned_points(card: str, readings: Readings) -> int:
    if card == PENNEECH:
        return PENNEECH_TURNED[readings["penneech-turned"]]
    return HONOURS.get(card[0], 0)


def hand_points(card: str, trump: str | None, readings: Readings) -> int:
    if card == PENNEECH:
        return PENNEECH_IN_HAND if trump == "D" or readings["penneech-hand"] == "always" else 0
    return HONOURS.get(card[0], 0) if card[1] == trump else 0


def cards_points(tricks: int) -> int:
    """One for each card won beyond your own seven."""
    return max(0, 2 * tricks - HAND)


def play(table: Table) -> Steps[list[int]]:
    return play_to(table, TARGET, play_deal)


def play_deal(table: Table) -> Steps[None]:
    deal(table, each=HAND)
    while (yield from thrown_up(table)):
        shuffle(table)
        deal(table, each=HAND)
    table.lay(Pile("turned", "all", "row", label="Trumps"))
    begin_tricks(table)
    turn_trump(table, dealer(table), "turned")
    leader = eldest(table)
    for left in reversed(range(HAND)):
        leader = yield from play_trick(table, leader)
        turn_trump(table, leader, "new-trump" if left else "last-turn")
    most = max(tricks_won(table))
    seat, points = tricks_won(table).index(most), cards_points(most)
    text = f"{table.names[seat]} won {2 * most} cards, and scored {points} for those beyond seven."
    score(table, seat, points, "cards", text)


def thrown_up(table: Table) -> Steps[bool]:
    """Whether anyone demands a new deal. All are asked, or the asking would betray a bad hand."""
    for seat in from_eldest(table):
        hand, name = table.hand(seat), table.names[seat]
        if (yield ask_to_throw_up(seat, hand)) == "redeal":
            table.exposed.update(hand)
            table.tell("throw-up", f"{name} showed a hand with no {HIGH_CARD}, and had a new deal.")
            return True
        table.tell("throw-up", f"{name} kept the hand.")
    return False


def ask_to_throw_up(seat: int, hand: Sequence[str]) -> Ask:
    labels = {"redeal": "Demand a new deal", "keep": "Keep the hand"}
    if not any(card[0] in HONOURS for card in hand):
        return Ask(seat, "throw-up", f"You have no {HIGH_CARD}", ["redeal", "keep"], labels)
    why = IllegalMove(f"Only a player with no {HIGH_CARD} may demand a new deal.", "throw-up")
    prompt = f"You hold an {HIGH_CARD}, so you may not demand a new deal"
    return Ask(seat, "throw-up", prompt, ["keep"], labels, {"redeal": why})


def turn_trump(table: Table, seat: int, rule: str) -> None:
    turned, name = table.pile("turned"), table.names[seat]
    table.pile("quitted").cards += turned.cards
    turned.cards = draw(table)
    card = turned.cards[0]
    name_trumps(table, law(card[1], table.readings))
    last = f"{name} turned up one last card, just for its score: {spoken(card)}."
    table.tell(rule, last if rule == "last-turn" else turned_for_trumps(name, card))
    if points := turned_points(card, table.readings):
        rule = "penneech-turned" if card == PENNEECH else "turned-honour"
        score(table, seat, points, rule, f"{name} scored {points} for turning up {called(card)}.")
    if table.readings["honours-to"] == "held":
        show_honours(table)


def show_honours(table: Table) -> None:
    """Each scores once, when it first counts; after that it has been shown."""
    for seat in from_eldest(table):
        for card in sorted(table.hand(seat), key=table.in_order):
            counts = hand_points(card, law_on(table).trump, table.readings)
            if counts and card not in table.exposed:
                show(table, seat, [card])
                reckon_honour(table, seat, card)


def reckon_honour(table: Table, seat: int, card: str) -> None:
    if points := hand_points(card, law_on(table).trump, table.readings):
        rule = "penneech-hand" if card == PENNEECH else "honours"
        did = {"played": "playing", "won": "winning", "held": "holding"}[
            table.readings["honours-to"]
        ]
        what = called(card) + ("" if card == PENNEECH else ", a high trump")
        table.announce(seat, card)
        score(table, seat, points, rule, f"{table.names[seat]} scored {points} for {did} {what}.")


def play_trick(table: Table, leader: int) -> Steps[int]:
    honours_to = table.readings["honours-to"]
    for seat in table.round_from(leader):
        card = yield from play_card(table, seat)
        if honours_to == "played":
            reckon_honour(table, seat, card)
    winner, trick = gather_trick(table), table.pile("last-trick").cards
    if PENNEECH in trick and all(card[1] == "D" for card in trick):
        table.tell(
            "penneech-high", "The Seven of diamonds (Penneech) ranked above every other diamond."
        )
    if honours_to == "won":
        for card in trick:
            reckon_honour(table, winner, card)
    return winner


GAME = Ruleset(
    id="penneech",
    name="Penneech",
    play=play,
    players=(2,),
    usual_players=2,
    unit="point",
    pack=lambda players, readings: pack_of(),
    cruxes=(
        Crux("penneech-turned", ("fourteen", "one")),
        Crux("honours-to", ("played", "won", "held")),
        Crux("penneech-hand", ("trumps-only", "always")),
        Crux("following", ("follow", "follow-or-trump")),
    ),
    rules=(
        *(*TARGET_RULES, "throw-up", "turned", "new-trump", "last-turn", *TRICK_RULES),
        *("honours", "turned-honour", "penneech-turned", "penneech-hand", "penneech-high"),
        "cards",
    ),
)
