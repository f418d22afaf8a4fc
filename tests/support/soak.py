"""Plays seeded random games on all cores, under the checks of the generic test."""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice, product
from random import Random
from statistics import fmean

from tqdm import tqdm

import playable
from playable.core.catalogue import ruleset
from support.audit import audit_random_game
from support.playing import play_at_random

# One game in this many is played with a number at its greatest, which may make it very long.
LONGEST_EVERY = 200
LEAST = 500


def seatings(rules):
    """Every player count, with every combination of readings that allows it."""
    for players in rules.players:
        allowed = [[r for r in crux.readings if crux.allows(r, players)] for crux in rules.cruxes]
        for chosen in product(*allowed):
            readings = {crux.id: r for crux, r in zip(rules.cruxes, chosen, strict=True)}
            yield {"players": players, "readings": readings}


def agreed(option, players, number, luck):
    if isinstance(option.default, bool):
        return luck.random() < 0.5
    if number % LONGEST_EVERY == 0:
        return option.most
    usual = option.default or players
    near = luck.randint(option.least, min(option.most, usual + 3))
    return luck.choice([option.least, usual, near])


def setups(name, count, first_seed):
    rules, luck = ruleset(name), Random(f"{name}/{first_seed}")
    tables = list(seatings(rules))
    luck.shuffle(tables)
    for number, table in enumerate(islice(cycle(tables), count)):
        options = {o.id: agreed(o, table["players"], number, luck) for o in rules.options}
        yield name, {**table, "options": options, "seed": first_seed + number}


def usual_length(name):
    games = (play_at_random(playable.new_game(name, seed=seed), seed) for seed in range(8))
    return fmean(len(game.events) for game in games)


def shares(names, total, least):
    """Each game has `least`, or one for each seating if that is more. Short games get the rest."""
    floors = {name: max(least, len(list(seatings(ruleset(name))))) for name in names}
    weights = [usual_length(name) ** -2 for name in names]
    extra = Counter(Random(0).choices(names, weights, k=max(0, total - sum(floors.values()))))
    return {name: floors[name] + extra[name] for name in names}


def attempt(job):
    """The number of moves made, and the fault if there was one."""
    name, asked = job
    try:
        return len(audit_random_game(name, asked).turns), None
    except Exception:
        return 0, f"audit_random_game({name!r}, {asked})\n{traceback.format_exc()}"


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help="by default, all")
    parser.add_argument("--games", type=int, default=100_000, metavar="N", help="in all")
    parser.add_argument("--least", type=int, metavar="N", help=f"of each game, by default {LEAST}")
    parser.add_argument("--seed", type=int, default=0, help="the first of each game's seeds")
    asked = parser.parse_args(arguments)
    names = asked.names or playable.games()
    least = min(LEAST, asked.games // len(names)) if asked.least is None else asked.least
    try:
        counts = shares(names, asked.games, least)
    except playable.BadSetup as error:
        parser.error(str(error))
    jobs = [job for name, count in counts.items() for job in setups(name, count, asked.seed)]
    # Mixed, so that the bar's estimate is true.
    Random(0).shuffle(jobs)
    moves = faults = 0
    with ProcessPoolExecutor() as pool:
        done = pool.map(attempt, jobs, chunksize=20)
        for made, fault in tqdm(done, total=len(jobs), unit="game", disable=None):
            moves += made
            if fault:
                faults += 1
                tqdm.write(fault)
    print(", ".join(f"{name} {count:,}" for name, count in counts.items()))
    print(f"{len(jobs):,} games, {moves:,} moves, {faults:,} faults.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
