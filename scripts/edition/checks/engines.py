"""Checks a game's page against its engine."""

from difflib import get_close_matches

from edition.checks.teaching import check_teaching
from edition.common.problems import unknown
from edition.play.seeded_games import begin
from edition.sources.corpus import GameEntry
from edition.sources.coverage import enforced
from edition.sources.schema import Agreement
from playable import BadSetup, IllegalMove
from playable.core.catalogue import family_of


def check_engine(game: GameEntry) -> None:
    """What must agree before any game can be played for a demonstration or a figure."""
    data, file, engine = game.data, game.file, game.engine
    if data.family != (family := family_of(game.id)):
        file.fault("family", f"The engine is in playable/{family}/, so the family is {family}.")
    for rule in set(engine.rules) - set(data.rules):
        near = get_close_matches(rule, [name for name in data.rules if name not in engine.rules], 1)
        message = f"The engine names the rule “{rule}”, which no row gives."
        file.fault(near[0] if near else "rows", message + " Is this it, misspelt?" * len(near))
    for shown_by in {rule.shown_by for rule in data.rules.values()} - {"", *engine.rules}:
        file.fault(shown_by, unknown("rule in the engine", shown_by, engine.rules))
    switches = {crux.id: list(crux.readings) for crux in engine.cruxes}
    for name in set(switches) - set(data.cruxes):
        file.fault("rows", f"The engine has the crux “{name}”, which no row gives.")
    for name, crux in data.cruxes.items():
        if name not in switches:
            file.fault(name, f"The engine lacks this crux. {unknown('crux', name, switches)}")
        elif list(crux.readings) != switches[name]:
            message = f"The engine's readings are, in order: {', '.join(switches[name])}."
            file.fault(crux.readings, message)
    _check_arrangements(game)


def _check_arrangements(game: GameEntry) -> None:
    given: list[tuple[str, Agreement | None]] = [
        (n, r.arranged) for n, r in game.data.rules.items()
    ]
    for name, crux in game.data.cruxes.items():
        given += [(name, crux.arranged), (name, crux.matters_with)]
    for name, arrangement in given:
        try:
            if arrangement and arrangement != Agreement():
                begin(game.id, arrangement, seed=0)
        except (BadSetup, IllegalMove) as error:
            message = f"The game set up for “{name}” cannot be played. {error}"
            game.file.fault(arrangement, message)


def check_shown(game: GameEntry) -> None:
    """What the page needs to teach the game, and to show each rule and reading in play."""
    data, file = game.data, game.file
    for name in enforced(game):
        if game.shown(name) is None:
            file.fault(name, f"“{name}” has no demonstration. Run: edition demonstrate {game.id}")
    check_teaching(game)
    for name, crux in data.cruxes.items():
        measured = game.figures.cruxes.get(name)
        if measured and not set(measured.readings) <= set(crux.readings):
            file.fault(name, f"Its figures are for other readings. Run: edition measure {game.id}")
