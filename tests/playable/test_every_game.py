"""What must hold of every game, at every player count and under every reading that it allows."""

import json
import re
from functools import cache, partial

import pytest

import playable
from playable.core.catalogue import family_of, ruleset
from playable.core.notation import spoken
from support.audit import Auditor, audit_random_game
from support.playing import play_at_random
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


def answer_each_new_kind(met, game):
    """Ask the opponents, the first time that a rule offers moves of these forms."""
    ask = game._ask
    if (kind := (ask.rule, frozenset(map(form_of, ask.moves)))) not in met:
        met.add(kind)
        view = game.view(game.to_act)
        move, reason = playable.hint(view)
        assert game.judge(move) and game.judge(playable.choose(view, "novice"))
        assert reason.endswith(".")
        promised(game.rules.id, reason)
        # Only at the ball games does the gamester's own move differ from its hint, by a slip.
        assert family_of(game.rules.id) != "balls" or game.judge(playable.choose(view))


@cache
def form_of(move):
    return re.sub(r"-?\w+", "x", move)


@pytest.mark.parametrize(("name", "asked"), list(cases()))
def test_a_random_game_passes_the_audit_and_the_opponents_answer_its_decisions(name, asked):
    answer = partial(answer_each_new_kind, set())
    audit_random_game(name, asked, answer)
    # A second game, for the kinds of decision that the first did not come to.
    seed = asked["seed"] + 1
    play_at_random(playable.new_game(name, **asked | {"seed": seed}), seed, until=answer)


def test_the_audit_catches_a_card_that_the_log_gives_away():
    table = playable.new_game("put", seed=1).table
    table.watcher = Auditor()
    card = spoken(table.hand(0)[0])
    table.tell("deal", f"Anne holds {card}.", secret_to=0)
    with pytest.raises(AssertionError, match=card):
        table.tell("deal", f"Anne holds {card}.")


@pytest.mark.parametrize("name", playable.games())
def test_the_opponents_move_legally_against_each_other_and_repeat_themselves(name):
    game = playable.new_game(name, seed=5)
    for turn in range(40):
        if game.over:
            break
        view = game.view(game.to_act)
        # Each level has every seat for ten moves at a time.
        level = ("gamester", "novice")[turn // 10 % 2]
        move = playable.choose(view, level, seed=3)
        if turn % 5 == 0:
            assert playable.choose(json.loads(json.dumps(view)), level, seed=3) == move
        game.play(move)
    assert game.turns
