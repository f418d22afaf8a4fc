"""A game's length and what each reading changes, as committed figures; and whether they hold."""

import json
from pathlib import Path
from typing import Any

from edition.common.cache import fingerprint
from edition.common.problems import Problem
from edition.sources.corpus import GameEntry
from edition.sources.generated import Figures
from edition.sources.schema import Agreement
from playable import new_game
from playable.core.setup import Setup
from playable.simulation import Simulation, play_out

USUAL_GAMES = 400


def measure(game: GameEntry, root: Path, games: int | None) -> None:
    """With no number of games given, as many are played as last time."""
    old = game.figures.length.games if game.figures.length else USUAL_GAMES
    simulation = Simulation(game.id, old if games is None else games)
    cruxes = {
        name: {
            **simulation.compare(setups),
            "command": _command(simulation, name, game.data.cruxes[name].matters_with),
        }
        for name, setups in _setups(game, simulation).items()
    }
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(found)}" for name, found in cruxes.items())
    length = json.dumps(_length(simulation))
    text = f'{{"play": "{_play(game)}", "cruxes": {{\n{lines}\n}},\n"length": {length}}}\n'
    Figures.model_validate_json(text)
    path = root / "sources" / "figures" / f"{game.id}.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")


def stale_figures(game: GameEntry) -> list[Problem]:
    measured = game.figures.length and game.figures.length.by_players
    if measured and game.figures.play == _play(game):
        return []
    why = "The game's play has changed since these were made."
    if not measured:
        why = "The game has not been measured."
    message = f"{why} Run: edition measure {game.id}"
    return [Problem(f"sources/figures/{game.id}.json", 1, message)]


def _length(simulation: Simulation) -> dict[str, Any]:
    rules = simulation.rules
    fewer = Simulation(rules.id, max(2, simulation.games // 4))

    def moves(players: int) -> float:
        playing = simulation if players == rules.usual_players else fewer
        found = playing.compare({"usual": new_game(rules.id, players, seed=0).setup})
        return float(found["readings"]["usual"]["moves"][0])

    by_players = {players: moves(players) for players in rules.players}
    usual = {"players": rules.usual_players, "moves": by_players[rules.usual_players]}
    return {"games": simulation.games, **usual, "by_players": by_players}


def _setups(game: GameEntry, simulation: Simulation) -> dict[str, dict[str, Setup]]:
    return {
        name: simulation.setups(name, given.players, given.readings, given.options)
        for name, crux in game.data.cruxes.items()
        for given in [crux.matters_with]
    }


def _play(game: GameEntry) -> str:
    """How the engine and its novice play: a game under each reading, and each rule's record."""
    by_crux = _setups(game, Simulation(game.id, 2)).values()
    setups = {repr(setup): setup for setups in by_crux for setup in setups.values()}.values()
    played = [play_out(setup, ["novice"] * setup.players).digest() for setup in setups]
    shown = [json.loads(each.record)["digest"] for each in game.demonstrations.rules.values()]
    return fingerprint(*played, *sorted(set(shown)))


def _command(simulation: Simulation, crux: str, given: Agreement) -> str:
    words = [f"playable simulate {simulation.rules.id} --crux {crux} --games {simulation.games}"]
    words += [f"--players {given.players}"] if given.players else []
    words += [f"--reading {name}={reading}" for name, reading in given.readings.items()]
    words += [f"--option {name}={value}" for name, value in given.options.items()]
    return " ".join(words)
