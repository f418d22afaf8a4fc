"""What must hold of any game, checked as it is played at random. The soak uses this too."""

import json
import re
from collections import defaultdict
from contextlib import contextmanager
from itertools import groupby
from operator import attrgetter
from random import Random

import playable
from playable.core.game import Game
from playable.core.notation import RANK_NAMES, SUIT_NAMES, read_card, spoken
from playable.core.record import MOST_MOVES
from playable.core.view import may_know
from support.playing import refusals
from support.sums import check_sums, note

# One move in this many gets the slow checks.
SAMPLE = 25
# They read the whole log, so after this many moves they are made only once in as many.
LONG_GAME = 2_000
# Enough to hold every discard of a deal.
LAST_MOVES = 30
# Their views offer the whole pack by name, so to name a card gives nothing away.
CALLS_FOR_ANY_CARD = ("art-of-memory",)
SPOKEN = {spoken(rank + suit): rank + suit for rank in RANK_NAMES for suit in SUIT_NAMES}


def cards_named(text):
    signs = {read_card(sign) for sign in re.findall(r"\w+[♠♥♣♦]", text)}
    return signs | {SPOKEN.get(f"the {name}") for name in re.findall(r"[Tt]he (\w+ of \w+)", text)}


class Auditor:
    """Watches every event of a game."""

    def __init__(self):
        self.total = None
        self.ledger = defaultdict(int)
        # By deal and seat. What everyone has seen is under the seat None.
        self.seen = defaultdict(set)

    def __call__(self, table, event):
        assert event.text.endswith((".", "?", "!")), event.text
        for seat, gain in event.gains.items():
            self.ledger[seat] += gain
        assert [self.ledger[seat] for seat in table.seats] == table.scores
        if table.rules.for_counters:
            total = sum(table.scores) + sum(table.pots.values())
            assert self.total in (None, total)
            assert all(pot >= 0 for pot in table.pots.values())
            self.total = total
        if table.pack and table.piles:
            cards = [card for pile in table.piles.values() for card in pile.cards]
            assert sorted(cards) == sorted(table.pack)
            self.look(table)
            told = cards_named(event.text)
            for seat in (*table.seats, None) if told else ():
                assert not (may_know(event, seat) and told & self.unknown(table, seat)), event.text

    def look(self, table):
        """Goes by the piles themselves, so that a view that showed too much would be caught."""
        self.seen[table.bout, None] |= table.exposed
        for pile in table.piles.values():
            if pile.seen_by == "all":
                self.seen[table.bout, None].update(pile.cards)
            elif pile.seen_by == "owner" and pile.owner is not None:
                self.seen[table.bout, pile.owner].update(pile.cards)

    def unknown(self, table, seat):
        """The cards that a seat has had no sight of in this deal."""
        return set(table.pack) - self.seen[table.bout, seat] - self.seen[table.bout, None]


def check_endings(table):
    """A deal in which nobody gains must end on a line that its sheet of scores will show."""
    for bout, told in groupby(table.events, attrgetter("bout")):
        *_, last = told = list(told)
        if 0 < bout < table.bout and not any(gain > 0 for e in told for gain in e.gains.values()):
            assert last.unscored or any(last.gains.values()), last.text


@contextmanager
def reshuffled(table, unknown, luck):
    """These cards change places for a while, in the piles and in any move that discarded one."""
    order = sorted(unknown)
    swaps = dict(zip(order, luck.sample(order, len(order)), strict=True))

    def swap(swaps):
        for pile in table.piles.values():
            pile.cards[:] = [swaps.get(card, card) for card in pile.cards]
        table.turns[-LAST_MOVES:] = [(s, swaps.get(m, m)) for s, m in table.turns[-LAST_MOVES:]]

    swap(swaps)
    yield
    swap({new: old for old, new in swaps.items()})


def check_secrets(game, auditor, luck):
    """Reshuffle what the seat cannot see: its view and its choice must stay the same."""
    seat = game.to_act
    auditor.look(game.table)
    view, unknown = game.view(seat), auditor.unknown(game.table, seat)
    if game.rules.id not in CALLS_FOR_ANY_CARD:
        assert not unknown & set(re.findall(r"\b\w\w\b", json.dumps(view)))
    choice = playable.choose(view, "novice", seed=1)
    with reshuffled(game.table, unknown, luck):
        assert game.view(seat) == view
        assert playable.choose(game.view(seat), "novice", seed=1) == choice


def audit_random_game(name, asked, before_each_move=lambda game: None):
    """Play a whole game, and return it. `asked` is as for `new_game`, with players and a seed."""
    auditor, luck, sayings = Auditor(), Random(asked["seed"]), []
    game = Game(playable.new_game(name, **asked).setup, auditor)
    while not game.over:
        assert len(game.turns) < MOST_MOVES
        if len(game.turns) % (SAMPLE if len(game.turns) < LONG_GAME else LONG_GAME) == 0:
            view = game.view(game.to_act)
            assert json.loads(json.dumps(view)) == view
            assert game.view(None)["legal_moves"] == []
            for refusal in refusals(game, ["no such move", *view["ask"]["barred"]]):
                assert refusal.rule.startswith(f"{name}.")
            if game.table.pack:
                check_secrets(game, auditor, luck)
        before_each_move(game)
        sayings.append(note(game, move := luck.choice(game.legal_moves())))
        game.play(move)

    assert (game.to_act, game.legal_moves()) == (None, [])
    assert set(game.winners) <= set(range(asked["players"]))
    check_endings(game.table)
    check_sums(game, sayings)
    again = playable.replay(game.record())
    assert (again.events, again.scores, again.winners) == (game.events, game.scores, game.winners)
    assert again.record() == game.record()
    return game
