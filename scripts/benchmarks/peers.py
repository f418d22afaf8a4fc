"""Random trick play through each library's public interface, side by side."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Any

import pyspiel
import rlcard

import playable

ROUNDS = 5
SECONDS = 1


def whist(luck: Random) -> int:
    game = playable.new_game("whist", seed=luck.randrange(10**9))
    while not game.over:
        game.play(luck.choice(game.legal_moves()))
    return len(game.turns)


def bridge(table: Any, luck: Random) -> int:
    (state, _), decisions = table.reset(), 0
    while not table.is_over():
        state, _ = table.step(luck.choice(list(state["legal_actions"])))
        decisions += 1
    return decisions


def hearts(rules: Any, luck: Random) -> int:
    state, decisions = rules.new_initial_state(), 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(luck.choice(state.legal_actions()))
    return decisions


def _rate(play: Callable[[Random], int], seed: int) -> float:
    luck, made, start = Random(seed), 0, process_time()
    while process_time() - start < SECONDS:
        made += play(luck)
    return made / (process_time() - start)


def decisions(_: Path) -> Iterator[str]:
    players: list[Callable[[Random], int]] = [
        whist,
        partial(bridge, rlcard.make("bridge")),
        partial(hearts, pyspiel.load_game("hearts")),
    ]
    rounds = [[_rate(play, seed) for play in players] for seed in range(ROUNDS)]
    ours, *others = map(median, zip(*rounds, strict=True))
    yield f"Random Whist: {ours:,.0f} decisions a second"
    for name, rate in zip(("RLCard's bridge", "OpenSpiel's hearts"), others, strict=True):
        yield f"  {name}: {rate:,.0f}; ours is {ours / rate:.2f} times that"
