"""Bone-Ace, from Holme: one stake for the best card turned up, and two for thirty-one."""

from collections.abc import Mapping, Sequence

from playable.cards.common.dealing import (
    DEALING_RULES,
    DEALS,
    cut_for_deal,
    dealer,
    deals,
    draw,
    from_eldest,
)
from playable.cards.common.pack import height, pack_of, pips
from playable.cards.common.stakes import Hands, Taking, lay_face_up, lay_stake, pay, set_out_stakes
from playable.core import Ask, Crux, Facts, Readings, Ruleset, Steps, Table
from playable.core.counters import richest_wins, share_out
from playable.core.notation import signs, spoken

PACK = pack_of()
AIM = 31
DEALT = 3
BONE, THE_GAME, HEAD = "Bone", "Game", "Head"
BONE_ACE = {"hearts": "AH", "diamonds": "AD"}
# The seats that have stood.
STOOD = Facts[list[int]]("stood")


def stakes(readings: Readings) -> dict[str, str]:
    two = {BONE: "highest card face up", THE_GAME: "nearest to 31"}
    return {**two, HEAD: "exactly 31"} if readings["stakes"] == "thirds" else two


def count(cards: Sequence[str], readings: Readings) -> int:
    return pips(cards, ace=11 if readings["ace-value"] == "eleven" else 1)


def face_up(hand: Sequence[str]) -> str:
    """A hand is in the order that it came: two down, one up, and then the cards drawn."""
    return hand[DEALT - 1]


def win_bone(hands: Hands, readings: Readings) -> Taking:
    for seat, hand in hands.items():
        if face_up(hand) == BONE_ACE[readings["bone-card"]]:
            taken = list(stakes(readings)) if readings["bone-sweep"] == "all" else [BONE]
            return Taking(seat, taken, "bone-ace", f"with Bone-Ace, {spoken(face_up(hand))}")
    seat = max(hands, key=lambda seat: height(face_up(hands[seat])))
    best = face_up(hands[seat])
    tied = sum(face_up(hand)[0] == best[0] for hand in hands.values()) > 1
    how = f"with the highest face-up card, {spoken(best)}"
    how += ". The tie went to the first from the dealer's left" if tied else ""
    return Taking(seat, [BONE], "bone-tie" if tied else "bone", how)


def nearest(counts: Mapping[int, int]) -> int | None:
    return max((s for s in counts if counts[s] <= AIM), key=counts.__getitem__, default=None)


def win_game(hands: Hands, readings: Readings) -> Taking | None:
    """Nobody wins it if all are over."""
    counts = {seat: count(hand, readings) for seat, hand in hands.items()}
    both = [name for name in stakes(readings) if name != BONE]
    for seat, hand in hands.items():
        if count(hand[:DEALT], readings) == AIM:
            return Taking(seat, both, "dealt-thirty-one", "for being dealt exactly 31")
    best = nearest(counts)
    if best is None:
        return None
    if counts[best] == AIM:
        return Taking(best, both, "thirty-one", "for making exactly 31")
    return Taking(best, [THE_GAME], "nearest", f"with {counts[best]}, the nearest total to 31")


def play(table: Table) -> Steps[list[int]]:
    for _ in deals(table, cut_for_deal(table), table.options["deals"]):
        yield from play_deal(table)
    share_out(table, from_eldest(table), "left-over")
    return richest_wins(table)


def play_deal(table: Table) -> Steps[None]:
    set_out_stakes(table, stakes(table.readings))
    for name in stakes(table.readings):
        lay_stake(table, name, "stakes")
    hands = deal_round(table)
    bone = win_bone(hands, table.readings)
    pay(table, [bone])
    if THE_GAME in bone.stakes:
        return
    STOOD.set(table, [])
    for seat in hands:
        if any(count(hand, table.readings) == AIM for hand in hands.values()):
            break
        yield from draw_or_stand(table, seat)
    show_down(table, hands)


def deal_round(table: Table) -> Hands:
    hands = {seat: table.hand(seat) for seat in from_eldest(table)}
    for hand in hands.values():
        hand += draw(table, DEALT)
    shown = lay_face_up(table, {seat: face_up(hand) for seat, hand in hands.items()})
    dealt = f"{table.names[dealer(table)]} dealt three cards each, one of them face up"
    table.tell("deal", f"{dealt}: {shown}.")
    return hands


def draw_or_stand(table: Table, seat: int) -> Steps[None]:
    name, hand = table.names[seat], table.hand(seat)
    while (made := count(hand, table.readings)) < AIM:
        empty = not table.pile("stock").cards
        prompt = f"Your total is {made}. Draw a card towards {AIM}, or stand?"
        if empty or (yield Ask(seat, "draw", prompt, ["draw", "stand"])) == "stand":
            STOOD.on(table).append(seat)
            table.announce(seat)
            table.notes[seat]["count"] = "stood"
            table.tell(
                "draw", f"{name} stood{', as there were no cards left to draw' if empty else ''}."
            )
            return
        hand += draw(table)
        table.tell("draw", f"{name} drew a card.")
    if made > AIM:
        table.exposed.update(hand)
        table.notes[seat]["count"] = f"out, with {made}"
        table.announce(seat)
        table.tell("over", f"{name} went over {AIM} with {signs(hand)} ({made}), and was out.")


def show_down(table: Table, hands: Hands) -> None:
    win = win_game(hands, table.readings)
    if win is None:
        text = f"Everyone went over {AIM}, so the heaps stayed where they were."
        table.tell("left-over", text, unscored=True)
        return
    for seat in STOOD.on(table) if win.rule == "nearest" else [win.seat]:
        table.exposed.update(hands[seat])
        made = count(hands[seat], table.readings)
        table.notes[seat]["count"] = f"total {made}"
        table.announce(seat)
        table.tell("count", f"{table.names[seat]} showed {signs(hands[seat])}, a total of {made}.")
    pay(table, [win])
    if HEAD in table.pots:
        text = f"Nobody made exactly {AIM}, so the {HEAD} stayed where it was."
        table.tell("left-over", text, unscored=True)


GAME = Ruleset(
    id="bone-ace",
    name="Bone-Ace",
    play=play,
    players=range(2, 11),
    usual_players=4,
    unit="counter",
    for_counters=True,
    pack=lambda players, readings: PACK,
    options=(DEALS,),
    cruxes=(
        Crux("bone-card", ("hearts", "diamonds")),
        Crux("stakes", ("thirds", "halves")),
        Crux("bone-sweep", ("all", "bone-only")),
        Crux("ace-value", ("eleven", "one")),
    ),
    rules=(
        *(*DEALING_RULES, "stakes", "bone", "bone-tie", "bone-ace", "draw", "over"),
        *("count", "dealt-thirty-one", "thirty-one", "nearest", "left-over", "end"),
    ),
)
