"""Post and Paire, from Holme: three cards, three stakes and a vie. Much of it is conjecture."""

from collections.abc import Sequence
from functools import partial

from playable.cards.common.betting import BETTING_RULES, OPENING_LABEL, betting_round
from playable.cards.common.dealing import (
    DEALING_RULES,
    DEALS,
    cut_for_deal,
    deal,
    dealer,
    deals,
    draw,
    from_eldest,
    turn_up,
)
from playable.cards.common.pack import HEIGHT, height, of_rank, pack_of, pips
from playable.cards.common.stakes import Hands, Taking, lay_face_up, lay_stake, pay, set_out_stakes
from playable.cards.common.tricks import turned_for_trumps
from playable.core import Ask, Crux, IllegalMove, Readings, Ruleset, Steps, Table
from playable.core.counters import richest_wins
from playable.core.notation import plural, signs, spoken

PACK = pack_of()
AIM = 21
POST, PAIRE, SEAT, VIE = "Post", "Paire", "Seat", "Bets"
STAKES = {POST: "nearest to 21", PAIRE: "best pair", SEAT: "best card", VIE: "with the Paire"}


def post(hand: Sequence[str]) -> int:
    return pips(hand, ace=1)


def alike(hand: Sequence[str], number: int) -> str | None:
    """The rank of which the hand has just so many."""
    return next((card[0] for card in hand if len(of_rank(hand, card[0])) == number), None)


def best_alike(hands: Hands, number: int, readings: Readings) -> tuple[int, str] | None:
    held = [(seat, rank) for seat, hand in hands.items() if (rank := alike(hand, number))]
    by_rank = readings["equal-sorts"] == "rank"
    return max(held, key=lambda pair: HEIGHT[pair[1]] if by_rank else 0, default=None)


def win_post(hands: Hands, readings: Readings) -> Taking:
    def miss(seat: int) -> tuple[bool, int]:
        made = post(hands[seat])
        return made > AIM and readings["post-count"] == "not-over", abs(made - AIM)

    seat = min(hands, key=miss)
    return Taking(seat, [POST], "post", f"with the best total, {post(hands[seat])}")


def win_seat(hands: Hands, turned: str | None, readings: Readings) -> Taking:
    def strength(card: str) -> tuple[bool, int]:
        favoured = card[1] == turned[1] if turned and has_trumps(readings) else card == "AD"
        return favoured, height(card)

    first = 0 if readings["seat"] == "best-card" else 2
    best = {seat: max(hand[first:], key=strength) for seat, hand in hands.items()}
    seat = max(best, key=lambda seat: strength(best[seat]))
    return Taking(seat, [SEAT], "seat", f"with the best card, {spoken(best[seat])}")


def has_trumps(readings: Readings) -> bool:
    return readings["seat"] != "no-trump"


def wins(hands: Hands, turned: str | None, readings: Readings) -> list[Taking]:
    """Who takes each stake. A hand's third card comes last."""
    if len(hands) == 1:
        return [Taking(next(iter(hands)), list(STAKES), "last-in", "as the only player left in")]
    if royal := best_alike(hands, 3, readings):
        how = f"with three {plural(royal[1])} (a pair royal)"
        return [Taking(royal[0], list(STAKES), "pair-royal", how)]
    at_post = win_post(hands, readings)
    if pair := best_alike(hands, 2, readings):
        at_paire = Taking(pair[0], [PAIRE, VIE], "paire", f"with a pair of {plural(pair[1])}")
    else:
        at_paire = Taking(
            at_post.seat, [PAIRE, VIE], "no-pair", "as winner of the Post, since nobody had a pair"
        )
    return [at_post, at_paire, win_seat(hands, turned, readings)]


def play(table: Table) -> Steps[list[int]]:
    doubled = False
    for number in deals(table, cut_for_deal(table), table.options["deals"]):
        turned = stake_and_deal(table)
        live = from_eldest(table)
        choice = dealers_choice(table, doubled, last=number == table.options["deals"])
        said = yield from betting_round(
            table,
            live,
            rule="vie",
            passing=True,
            pot=VIE,
            verb="vie",
            last_word=choice,
            holding=partial(holding, table),
        )
        doubled, name = said == "double", table.names[dealer(table)]
        if doubled:
            text = f"{name} doubled: the deal ended with no winner, and the heaps stayed."
            table.tell("double", text, unscored=True)
            continue
        if said:
            table.tell("play-out", f"Nobody bet, and {name} chose to have the hands shown.")
        hands = {seat: table.hand(seat) for seat in live}
        if len(live) > 1:
            show_down(table, hands)
        pay(table, wins(hands, turned, table.readings))
    return richest_wins(table)


def holding(table: Table, seat: int) -> str:
    return f"Your total for the Post is {post(table.hand(seat))}"


def stake_and_deal(table: Table) -> str | None:
    """Returns the card turned for trumps, if there is one."""
    set_out_stakes(table, STAKES)
    lay_stake(table, POST, "stakes")
    lay_stake(table, PAIRE, "stakes")
    deal(table, each=2)
    lay_stake(table, SEAT, "stakes")
    thirds = {seat: draw(table)[0] for seat in from_eldest(table)}
    for seat, card in thirds.items():
        table.hand(seat).append(card)
    if table.readings["seat"] == "best-card":
        table.tell("third-card", "Each player was dealt a third card, face down.")
    else:
        shown = lay_face_up(table, thirds)
        table.tell("third-card", f"Each player was dealt a third card, face up: {shown}.")
    if not has_trumps(table.readings):
        return None
    turned = turn_up(table, "Trumps")
    table.pile("stock").shape = "away"
    table.tell("trumps", turned_for_trumps(table.names[dealer(table)], turned))
    return turned


def dealers_choice(table: Table, doubled: bool, *, last: bool) -> Ask:
    moves, barred = ["play", "vie", "double"], {}
    if doubled or last:
        moves.remove("double")
        why = f"Nobody may double in {'the last deal' if last else 'two deals in a row'}."
        barred["double"] = IllegalMove(why, "double")
    labels = {
        "play": "Play it out: show hands",
        "vie": OPENING_LABEL,
        "double": "Double: deal again",
    }
    return Ask(
        dealer(table), "play-out", "Nobody has bet", moves, labels, barred, {"bet": "vie"}.get
    )


def show_down(table: Table, hands: Hands) -> None:
    for seat, hand in hands.items():
        table.exposed.update(hand)
        table.announce(seat)
        table.notes[seat]["post"] = f"total {post(hand)}"
        table.tell(
            "showdown", f"{table.names[seat]} showed {signs(hand)}, a total of {post(hand)}."
        )


GAME = Ruleset(
    id="post-and-paire",
    name="Post and Paire",
    play=play,
    players=range(2, 7),
    usual_players=4,
    unit="counter",
    for_counters=True,
    pack=lambda players, readings: PACK,
    options=(DEALS,),
    cruxes=(
        Crux("seat", ("third-card", "best-card", "no-trump")),
        Crux("post-count", ("not-over", "nearest")),
        Crux("equal-sorts", ("rank", "eldest")),
    ),
    rules=(
        *(*DEALING_RULES, "stakes", "third-card", "trumps", "vie", *BETTING_RULES, "last-in"),
        *("play-out", "double", "showdown", "pair-royal", "post", "paire", "no-pair", "seat"),
        "end",
    ),
)
