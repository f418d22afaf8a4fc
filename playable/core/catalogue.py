"""Finds the games: any module in a family's folder that defines GAME."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from playable.core.errors import BadSetup
from playable.core.ruleset import Ruleset
from playable.core.words import quoted

FAMILIES = ("cards", "dice", "tables", "chess", "balls")


@cache
def _modules() -> dict[str, str]:
    packages = [import_module(f"playable.{family}") for family in FAMILIES]
    return {
        module.name.replace("_", "-"): f"{package.__name__}.{module.name}"
        for package in packages
        for module in iter_modules(package.__path__)
    }


def _find(game: str) -> Ruleset | None:
    # One module at a time, so that a page loads only its own game.
    module = _modules().get(game)
    return getattr(import_module(module), "GAME", None) if module else None


def games() -> list[str]:
    """The ids of the playable games."""
    return sorted(game for game in _modules() if _find(game))


def ruleset(game: str) -> Ruleset:
    if found := _find(str(game).strip().lower()):
        return found
    raise BadSetup(f"There is no game {quoted(game)}. The games are {', '.join(games())}.")
