"""What must hold of every game, at every player count and under every reading that it allows."""

import json
import re
from collections import defaultdict
from random import Random

import pytest

import playable
from playable.core.catalogue import ruleset
from playable.core.game import Game
from playable.core.notation import read_card, spoken
from playable.core.view import may_know, view_of
from support.playing import refusal

MOST_MOVES = 20_000
# One move in this many gets the slow checks.
SAMPLE = 25


def cases():
    for rules in map(ruleset, playable.games()):
        for players in rules.players:
            variants = [{}]
            variants += [
                {"readings": {crux.id: reading}}
                for crux in rules.cruxes
                for reading in crux.readings[1:]
                if crux.allows(reading, players)
            ]
            variants += [
                {"options": {option.id: not option.default}}
                for option in rules.options
                if isinstance(option.default, bool)
            ]
            for seed, variant in enumerate(variants):
                named = [f"{k}={v}" for chosen in variant.values() for k, v in chosen.items()]
                name = "-".join([rules.id, str(players), *named])
                yield pytest.param(rules.id, {"players": players, "seed": seed, **variant}, id=name)


class Auditor:
    """Watches every event of a game."""

    def __init__(self):
        self.total = None
        self.ledger = defaultdict(int)
        self.seen = defaultdict(set)

    def __call__(self, table, event):
        assert event.text.endswith((".", "?", "!"))
        assert event.rule.removeprefix(f"{table.rules.id}.") in table.rules.rules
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
            told = {read_card(sign) for sign in re.findall(r"\w+[♠♥♣♦]", event.text)}
            told |= {card for card in table.pack if spoken(card) in event.text}
            for seat in (*table.seats, None):
                unknown = self.unknown(table, seat)
                assert not (may_know(event, seat) and told & unknown), event.text

    def unknown(self, table, seat):
        """The cards that a seat has had no sight of in this deal."""
        seen = self.seen[table.bout, seat]
        seen.update(card for pile in view_of(table, seat)["piles"] for card in pile["cards"])
        return set(table.pack) - seen


def check_secrets(game, auditor, luck):
    """Reshuffle what the seat cannot see: its view and its choice must stay the same."""
    seat, piles = game.to_act, list(game.table.piles.values())
    view, unknown = game.view(seat), auditor.unknown(game.table, seat)
    assert not unknown & set(re.findall(r"\b\w\w\b", json.dumps(view)))
    choice = playable.choose(view, "novice", seed=1)
    order = sorted(unknown)
    swaps = dict(zip(order, luck.sample(order, len(order)), strict=True))

    def swap(swaps):
        for pile in piles:
            pile.cards[:] = [swaps.get(card, card) for card in pile.cards]

    swap(swaps)
    assert game.view(seat) == view
    assert playable.choose(game.view(seat), "novice", seed=1) == choice
    swap({new: old for old, new in swaps.items()})


@pytest.mark.parametrize(("name", "asked"), list(cases()))
def test_a_random_game_ends_conserves_keeps_its_secrets_and_replays(name, asked):
    auditor, luck = Auditor(), Random(asked["seed"])
    game = Game(playable.new_game(name, **asked).setup, auditor)
    while not game.over:
        assert len(game.turns) < MOST_MOVES
        if len(game.turns) % SAMPLE == 0:
            view = game.view(game.to_act)
            assert json.loads(json.dumps(view)) == view
            assert game.view(None)["legal_moves"] == []
            for barred in ["no such move", *view["ask"]["barred"]]:
                assert refusal(game, barred).rule.startswith(f"{name}.")
            if game.table.pack:
                check_secrets(game, auditor, luck)
        game.play(luck.choice(game.legal_moves()))

    assert (game.to_act, game.legal_moves()) == (None, [])
    assert set(game.winners) <= set(range(asked["players"]))
    again = playable.replay(game.record())
    assert (again.events, again.scores, again.winners) == (game.events, game.scores, game.winners)
    assert again.record() == game.record()


@pytest.mark.parametrize("name", playable.games())
@pytest.mark.parametrize("level", ["novice", "gamester"])
def test_an_opponent_moves_legally_and_repeats_itself(name, level):
    game = playable.new_game(name, seed=5)
    for turn in range(40):
        if game.over:
            break
        view = game.view(game.to_act)
        move = playable.choose(view, level, seed=3)
        if turn % 10 == 0:
            assert playable.choose(json.loads(json.dumps(view)), level, seed=3) == move
            assert playable.hint(view).reason.endswith(".")
        game.play(move)
    assert game.turns


@pytest.mark.parametrize("name", playable.games())
def test_the_opponents_answer_every_kind_of_decision_under_every_reading(name):
    for case in (case for case in cases() if case.values[0] == name):
        met = set()
        for seed in range(2):
            game, luck = playable.new_game(name, **case.values[1] | {"seed": seed}), Random(seed)
            while not game.over:
                view = game.view(game.to_act, log=False)
                forms = frozenset(re.sub(r"-?\w+", "x", move) for move in view["legal_moves"])
                if (kind := (view["ask"]["rule"], forms)) not in met:
                    met.add(kind)
                    for level in "novice", "gamester":
                        assert game.judge(playable.choose(game.view(game.to_act), level)), case.id
                game.play(luck.choice(view["legal_moves"]))
