"""The Art of Memory, from Cotton: see the cards once, and then call for them one by one.

Nothing here may remember for a player. Until the deal ends no line of the log names a card, every
card of the pack is offered for calling, and a call is shown only until it has been heard.
"""

from typing import TypedDict

from playable.cards.common.dealing import (
    DEALING_RULES,
    DEALS,
    cut_for_deal,
    dealer,
    deals,
    draw,
    from_eldest,
)
from playable.cards.common.pack import RANKS, SUITS, pack_of
from playable.core import Ask, Crux, Facts, IllegalMove, Part, Pile, Ruleset, Steps, Table
from playable.core.notation import RANK_NAMES, read_card, signs, spoken
from playable.core.words import counted, listed

PACK = pack_of()
EACH = 3
ROUNDS = 6


class Call(TypedDict):
    seat: int
    # A card, or a bare rank.
    asked: str
    answered: bool


class Witnessed(TypedDict):
    """What everyone saw and heard. It is for the computer players to forget, and is never drawn."""

    spread: list[str]
    calls: list[Call]


class Memory(TypedDict):
    """The calls that are being heard, or else rows of all that can be called for."""

    calls: list[Call]
    offered: list[list[str]]


WITNESSED = Facts[Witnessed]("witnessed")
DRAWN = Part[Memory]("memory")


def named(asked: str) -> str:
    return spoken(asked) if asked in PACK else f"any {RANK_NAMES[asked]}"


def play(table: Table) -> Steps[list[int]]:
    for _ in deals(table, cut_for_deal(table), table.options["deals"]):
        yield from play_deal(table)
    best = max(table.scores)
    winners = [seat for seat in table.seats if table.scores[seat] == best]
    paid = counted(-best, "forfeit") if best else "no forfeits"
    if len(winners) == table.players:
        table.tell("end", f"The game ended level, since everyone had paid {paid}.")
        return []
    table.tell("end", f"{table.named(winners)} won the game, with the fewest forfeits: {-best}.")
    return winners


def play_deal(table: Table) -> Steps[None]:
    hands = [table.piles.pop(("hand", seat)) for seat in table.seats]
    table.pile("stock").shape = "away"
    cards = draw(table, EACH * table.players)
    yield from study(table, cards)
    table.may_go_back = False
    for hand in hands:
        table.lay(hand)
    for place, card in enumerate(cards):
        table.hand(from_eldest(table)[place % table.players]).append(card)
    table.lay(Pile("down", "none", "stack", label="Laid down"))
    table.tell("deal", f"{table.names[dealer(table)]} shuffled those cards, and dealt {EACH} each.")
    yield from call_round(table)
    review(table, cards)
    table.may_go_back = True


def study(table: Table, cards: list[str]) -> Steps[None]:
    # Laid in an order of their own, or it would tell who is to be dealt which.
    spread = table.chance.lot().shuffled(cards)
    table.lay(Pile("spread", "all", "row", cards=spread))
    WITNESSED.set(table, {"spread": list(spread), "calls": []})
    DRAWN.draw(table, {"calls": [], "offered": []})
    table.tell(
        "spread", f"{table.names[dealer(table)]} laid {len(cards)} cards face up to be learnt."
    )
    prompt = f"Learn these {len(cards)} cards. You will not see them again until the deal ends"
    for seat in from_eldest(table):
        yield Ask(seat, "spread", prompt, ["ready"], {"ready": "I have looked"})
    del table.piles["spread", None]


def call_round(table: Table) -> Steps[None]:
    calls, heard = WITNESSED.on(table)["calls"], [0] * table.players
    for number in range(1, ROUNDS + 1):
        table.banner["round"] = f"Round {number} of {ROUNDS} at most"
        for seat in from_eldest(table):
            if not any(table.hand(holder) for holder in answering(table, seat)):
                text = f"{table.names[seat]} held all the cards that were left, and was skipped."
                table.tell("skip", text)
                continue
            yield from hear(table, seat, calls[heard[seat] :])
            answer(table, seat, (yield from call(table, seat)))
            heard[seat] = len(calls)
            if not any(table.hand(holder) for holder in table.seats):
                return


def answering(table: Table, caller: int) -> list[int]:
    """Who may lay down a card for this caller, in the order in which they are looked to."""
    others = table.round_from(caller)[1:]
    return others if table.readings["own-cards"] == "barred" else [*others, caller]


def hear(table: Table, seat: int, calls: list[Call]) -> Steps[None]:
    """The others may have called faster than anyone could read, so their calls wait to be heard."""
    if calls:
        DRAWN.draw(table, {"calls": calls, "offered": []})
        said = (
            f"{table.names[call['seat']]} called {named(call['asked'])}"
            + ("" if call["answered"] else " (nobody had it to lay down)")
            for call in calls
        )
        yield Ask(seat, "call", listed(said), ["heard"], {"heard": "I have heard"})


def call(table: Table, seat: int) -> Steps[str]:
    offered = [[rank + suit for rank in RANKS] for suit in SUITS]
    offered += [list(RANKS)] if table.readings["call"] == "rank" else []
    DRAWN.draw(table, {"calls": [], "offered": offered})
    own = [] if seat in answering(table, seat) else sorted(table.hand(seat), key=table.in_order)
    barred = {
        f"call {card}": IllegalMove("You may not call for a card that you hold.", "own-card")
        for card in own
    }
    labels = {f"call {asked}": f"Call for {named(asked)}" for row in offered for asked in row}

    def judge(words: str) -> str | None:
        typed = words.removeprefix("call ")
        asked = read_card(typed) or typed.upper().replace("10", "T")
        if (move := f"call {asked}") in barred:
            raise barred[move]
        if asked in RANK_NAMES and move not in labels:
            raise IllegalMove("Name the card's suit as well as its rank.", "call")
        return move if move in labels else None

    moves = [move for move in labels if move not in barred]
    prompt = "Call for a card that was shown, and has not yet been laid down"
    return (yield Ask(seat, "call", prompt, moves, labels, barred, judge)).removeprefix("call ")


def answer(table: Table, seat: int, asked: str) -> None:
    name, down = table.names[seat], table.pile("down").cards
    held = ((h, c) for h in answering(table, seat) for c in table.hand(h) if c.startswith(asked))
    found = next(held, None)
    made = Call(seat=seat, asked=asked, answered=found is not None)
    WITNESSED.on(table)["calls"].append(made)
    DRAWN.draw(table, {"calls": [made], "offered": []})
    if found:
        holder, card = found
        table.hand(holder).remove(card)
        down.append(card)
        by = "" if holder == seat else f"{table.names[holder]} "
        table.tell("call", f"{name} called for a card, and {by}laid it face down.")
        return
    if any(card.startswith(asked) for card in down):
        rule, what = "forfeit", "a card that was already down"
    else:
        rule, what = (
            "never-shown",
            "a card that " + ("was never shown" if asked in PACK else "no other player was dealt"),
        )
    table.tell(rule, f"{name} called for {what}, and lost 1 point as a forfeit.", gains={seat: -1})


def review(table: Table, cards: list[str]) -> None:
    """With the deal over, all may see what they should have remembered."""
    left = [card for seat in table.seats for card in table.hand(seat)]
    down = table.piles.pop(("down", None)).cards
    table.lay(Pile("spread", "all", "row", cards=down))
    table.exposed.update(left)
    why = f"{ROUNDS} rounds had been played" if left else "every card was down"
    shown = signs(sorted(cards, key=table.in_order))
    text = f"The deal ended, since {why}. The cards had been {shown}."
    table.tell("deal-ends", text, unscored=True)


GAME = Ruleset(
    id="art-of-memory",
    name="The Art of Memory",
    play=play,
    players=range(3, 9),
    usual_players=4,
    unit="point",
    pack=lambda players, readings: PACK,
    options=(DEALS,),
    cruxes=(Crux("call", ("exact", "rank")), Crux("own-cards", ("barred", "allowed"))),
    rules=(
        *(*DEALING_RULES, "spread", "call", "own-card", "skip"),
        *("forfeit", "never-shown", "deal-ends", "end"),
    ),
)
