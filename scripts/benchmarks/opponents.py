"""How often the gamester wins: `python scripts/benchmarks/opponents.py [GAME…]`.

Each seed is played once with the gamester on each side, so that the luck of the deal cancels.
A draw is not a win. Prints the table for docs/manual/opponents.md.
"""

import argparse

import playable
from playable.core.catalogue import ruleset
from playable.core.setup import Setup
from playable.simulation import outcomes_of, share_of

RIVALS = {"random": "Against random", "novice": "Against the novice"}


def win_rate(game: str, against: str, games: int) -> str:
    jobs: list[tuple[Setup, list[str]]] = []
    seats, seed = [], 0
    while len(jobs) < games:
        begun = playable.new_game(game, seed=seed)
        for side in begun.table.sides:
            levels = ["gamester" if seat in side else against for seat in begun.table.seats]
            jobs.append((begun.setup, levels))
            seats.append(side[0])
        seed += 1
    outcomes = outcomes_of(jobs, f"{game} against {against}")
    wins = sum(seat in outcome.winners for seat, outcome in zip(seats, outcomes, strict=True))
    return "{:.0f}% ({:.0f}–{:.0f}) of {}".format(*share_of(wins, len(jobs)), len(jobs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=playable.games())
    parser.add_argument("--games", type=int, default=120, help="against each level")
    parser.add_argument("--against", choices=RIVALS, help="play against this level only")
    asked = parser.parse_args()
    rivals = [asked.against] if asked.against else list(RIVALS)
    heads = ["Game", "Even share", *(RIVALS[rival] for rival in rivals)]
    print(f"| {' | '.join(heads)} |\n|{'---|' * len(heads)}")
    for name in asked.names:
        sides = len(playable.new_game(name, seed=0).table.sides)
        rates = [win_rate(name, rival, asked.games) for rival in rivals]
        cells = [ruleset(name).name, f"{100 / sides:.0f}%", *rates]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
