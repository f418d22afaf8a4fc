"""L'Ombre: whether a hand will beat both others, in which suit, and how to play it or defend."""

from collections.abc import Sequence
from typing import NamedTuple

from playable.cards import ombre
from playable.cards.common.dealing import eldest_in
from playable.cards.common.pack import SUITS
from playable.cards.common.trick_law import TrickLaw, law_in
from playable.cards.common.tricks import TRICKS
from playable.cards.ombre import CONTRACT, HAND, Contract
from playable.core import View
from playable.core.chance import Luck
from playable.core.notation import SUIT_NAMES
from playable.core.view import pile_in
from playable.core.words import counted
from playable.opponents.cards.common.betting import chance_in_words
from playable.opponents.cards.common.rollout import Rollout
from playable.opponents.cards.common.tricks import advise_trick, cost_under, distinct, explained
from playable.opponents.cards.common.unseen import guess_deal, unseen_cards
from playable.opponents.decision import Decision, Hint

GUESSES = 40
# The least `_strength` on which a gamester thinks of playing, and a novice asks or plays without.
THINKABLE, FAIR, SURE = 4, 6, 10
# Worth is in thirds of a counter, since each of three has a like claim on a pool that is left.
THIRDS = 3


class Plan(NamedTuple):
    """A way to play a hand, with its worth and its wins over all the guesses."""

    worth: int
    wins: int
    trump: str
    without: bool


def advise(view: View, decision: Decision) -> Hint:
    if decision.rule in ("bid", "take-over"):
        return _bid(view, decision)
    if decision.rule == "trump":
        return _name_trumps(view, decision)
    if decision.rule == "exchange":
        return _discard(view, decision)
    return _vole(view, decision) if decision.rule == "vole" else _play(view, decision)


def worth_of(view: View, seat: int, contract: Contract, won: Sequence[int]) -> int:
    """What the tricks bring a seat, in thirds. The matadors are paid apart from them."""
    declarer, pool = contract["declarer"], view["pots"][ombre.POOL]
    result = ombre.result_of(won, declarer)
    forfeit = 0 if result == "won" else ombre.forfeit(pool)
    fee = contract["without"] * ombre.without_fee(result != "won")
    fee += contract["vole"] * ombre.vole_fee(won[declarer], view["readings"])
    gain = 2 * fee - forfeit if seat == declarer else -fee
    if result == "repuesto":
        return THIRDS * gain + pool + forfeit
    return THIRDS * (gain + pool * (won[seat] == max(won))) + forfeit


def _hand(view: View, decision: Decision) -> list[str]:
    return pile_in(view, "hand", decision.seat)["cards"]


def _is_kept(card: str, law: TrickLaw) -> bool:
    """Cotton's advice (p. 101) is to keep trumps and Kings, and nothing else."""
    return law.suit[card] == law.trump or card[0] == "K"


def _strength(hand: Sequence[str], trump: str) -> int:
    """One for each trump or King, and one more for each matador."""
    law = ombre.law_for(trump)
    return sum(_is_kept(card, law) + (card in law.matadors) for card in hand)


def _suits_by_strength(hand: Sequence[str]) -> list[str]:
    """Of two alike, a black suit is better, for it has fewer trumps (Cotton, p. 99)."""
    return sorted(SUITS, key=lambda suit: (-_strength(hand, suit), suit in "HD"))


def _taking_sides(view: View, declarer: int) -> View:
    """The view as it is while the two defenders combine."""
    return {**view, "sides": [[declarer], [seat for seat in range(3) if seat != declarer]]}


def _bid(view: View, decision: Decision) -> Hint:
    hand, decline, may_ask = _hand(view, decision), decision.moves[0], "ask" in decision.moves
    strength = _strength(hand, _suits_by_strength(hand)[0])
    if strength < (THINKABLE if decision.gamester and may_ask else FAIR):
        return Hint(decline, "You have too few trumps and Kings, whichever suit you name.")
    if not decision.gamester:
        move = "without" if strength >= SURE else "ask" if may_ask else decline
        return Hint(move, "Count your trumps, matadors and Kings.")
    ways = [False] * may_ask + [True] * (strength > FAIR or not may_ask)
    plan = _best_plan(view, decision, ways)
    how = "without drawing" if plan.without else "after drawing"
    chance = f"With {SUIT_NAMES[plan.trump]} as trumps, {how}, you would win "
    chance += chance_in_words(plan.wins / GUESSES)
    # One who does not play still has about a third of the hope of the pool.
    if plan.worth > GUESSES * view["pots"][ombre.POOL]:
        return Hint("without" if plan.without else "ask", f"{chance}. That is worth the risk.")
    return Hint(decline, f"{chance}. That is not worth the risk.")


def _name_trumps(view: View, decision: Decision) -> Hint:
    hand = _hand(view, decision)
    trump = _suits_by_strength(hand)[0]
    if decision.gamester:
        trump = _best_plan(view, decision, [CONTRACT.seen_in(view)["without"]]).trump
    held = counted(sum(card in hand for card in ombre.law_for(trump).trumps), "trump")
    return Hint(SUIT_NAMES[trump], f"This suit promises most, and gives you {held}.")


def _best_plan(view: View, decision: Decision, ways: list[bool]) -> Plan:
    """Try the two strongest suits, with or without drawing, on the same guesses."""
    unseen, hand = unseen_cards(view), _hand(view, decision)
    guesses = [guess_deal(view, unseen, decision.luck) for _ in range(GUESSES)]
    first, second = _suits_by_strength(hand)[:2]
    close = _strength(hand, first) - _strength(hand, second) <= 1
    trumps = [first, second] if close else [first]
    return max(_tried(view, decision.seat, t, without, guesses) for t in trumps for without in ways)


def _tried(
    view: View, me: int, trump: str, without: bool, guesses: list[tuple[list[list[str]], list[str]]]
) -> Plan:
    law, view, readings = ombre.law_for(trump), _taking_sides(view, me), view["readings"]
    contract: Contract = {"declarer": me, "without": without, "vole": False}
    worth = wins = 0
    for dealt, spare in guesses:
        hands, stock = list(dealt), list(spare)
        for seat in (me, (me + 1) % 3, (me + 2) % 3)[without:]:
            weak = sorted((c for c in hands[seat] if not _is_kept(c, law)), key=cost_under(law))
            out = weak[: len(stock)]
            hands[seat] = [c for c in hands[seat] if c not in out] + [stock.pop() for _ in out]
            worth -= THIRDS * (seat == me) * ombre.small_stake(len(out), readings)
        rollout = Rollout(view, hands, stock, law)
        rollout.begin()
        won = _played_out(view, rollout, eldest_in(view), [])
        beaten = ombre.result_of(won, me) != "won"
        fee = ombre.matador_fee(ombre.matadors_in(hands[me], law), beaten, readings)
        worth += worth_of(view, me, contract, won) + THIRDS * 2 * fee
        wins += not beaten
    return Plan(worth, wins, trump, without)


def _played_out(view: View, rollout: Rollout, leader: int, begun: list[str]) -> list[int]:
    tricks = TRICKS.if_seen_in(view)
    won = list(tricks["won"]) if tricks else [0, 0, 0]
    for _, _, winner in rollout.tricks(leader, begun):
        won[winner] += 1
    return won


def _discard(view: View, decision: Decision) -> Hint:
    law, hand = law_in(view), _hand(view, decision)
    if weak := [card for card in hand if not _is_kept(card, law)]:
        return Hint(min(weak, key=cost_under(law)), "Keep trumps and Kings, and exchange the rest.")
    if "done" in decision.moves:
        return Hint("done", "You hold nothing now but trumps and Kings, which are worth keeping.")
    return Hint(
        min(hand, key=cost_under(law)), "You must exchange a card, and this is the weakest."
    )


def _guess(view: View, unseen: list[str], luck: Luck) -> Rollout:
    """Nobody is supposed to have discarded a trump or a King, and the declarer to be strong."""
    law, declarer = law_in(view), CONTRACT.seen_in(view)["declarer"]
    discarded = sum(pile["hidden"] for pile in view["piles"] if pile["name"] == "laid-out")
    out = luck.shuffled([card for card in unseen if not _is_kept(card, law)])[:discarded]
    live = [card for card in unseen if card not in out]
    guesses = [guess_deal(view, live, luck) for _ in range(1 if view["seat"] == declarer else 2)]
    hands, spare = max(guesses, key=lambda guess: len(set(guess[0][declarer]) & set(law.trumps)))
    return Rollout(view, hands, spare)


def _vole(view: View, decision: Decision) -> Hint:
    law, hand, unseen = law_in(view), _hand(view, decision), unseen_cards(view)
    if not ombre.vole_fee(0, view["readings"]):
        return Hint("vole", "It costs nothing to fail.")
    if decision.gamester:
        view, made = _taking_sides(view, decision.seat), 0
        for _ in range(GUESSES):
            rollout = _guess(view, unseen, decision.luck)
            rollout.begin()
            made += _played_out(view, rollout, decision.seat, [])[decision.seat] == HAND
        likely = 2 * made > GUESSES
    else:
        likely = all(_is_kept(card, law) for card in hand)
    if likely:
        return Hint("vole", "You are more likely than not to win the other five tricks.")
    return Hint("play on", "You are likely to lose a trick yet.")


def _play(view: View, decision: Decision) -> Hint:
    contract, law = CONTRACT.seen_in(view), law_in(view)
    view, pile = _taking_sides(view, contract["declarer"]), pile_in(view, "trick")
    if not decision.gamester or len(decision.moves) == 1:
        return advise_trick(view, decision)
    totals, unseen = dict.fromkeys(distinct(view, decision.moves), 0), unseen_cards(view)
    leader, cost = next(iter(pile["laid_by"]), decision.seat), cost_under(law)
    for _ in range(GUESSES if len(totals) > 1 else 0):
        rollout = _guess(view, unseen, decision.luck)
        for card in totals:
            rollout.begin(card)
            won = _played_out(view, rollout, leader, [*pile["cards"], card])
            # Where the result is the same, a trick more is the safer.
            totals[card] += worth_of(view, decision.seat, contract, won) + won[decision.seat]
    card = min(totals, key=lambda card: (-totals[card], cost(card)))
    winning = [*pile["laid_by"], decision.seat][law.winning_place([*pile["cards"], card])]
    if winning != decision.seat and contract["declarer"] not in (winning, decision.seat):
        return Hint(card, "The other defender is winning the trick, so let it stand.")
    return explained(view, decision, card, cost)
