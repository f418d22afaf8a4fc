"""What must hold of every game, at every player count and under every reading that it allows."""

import json
import re
from random import Random

import pytest

import playable
from playable.core.catalogue import ruleset
from playable.core.notation import spoken
from support.audit import Auditor, audit_random_game
from support.sums import promised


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


@pytest.mark.parametrize(("name", "asked"), list(cases()))
def test_a_random_game_ends_conserves_keeps_its_secrets_and_replays(name, asked):
    audit_random_game(name, asked)


def test_the_audit_catches_a_card_that_the_log_gives_away():
    table = playable.new_game("put", seed=1).table
    table.watcher = Auditor()
    card = spoken(table.hand(0)[0])
    table.tell("deal", f"Anne holds {card}.", secret_to=0)
    with pytest.raises(AssertionError, match=card):
        table.tell("deal", f"Anne holds {card}.")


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
                    whole = game.view(game.to_act)
                    for level in "novice", "gamester":
                        assert game.judge(playable.choose(whole, level)), case.id
                    promised(name, playable.hint(whole).reason)
                game.play(luck.choice(view["legal_moves"]))
