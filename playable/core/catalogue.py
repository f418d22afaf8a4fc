"""Finds the games: each module or package in a family's folder is one, and defines GAME."""

import re
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType

from playable.core.errors import BadSetup, EngineError
from playable.core.ruleset import Ruleset
from playable.core.words import quoted

FAMILIES = ("cards", "dice", "tables", "chess", "balls")
# The one name beside the games that is not a game's.
COMMON = "common"


def module_for(game: str, package: str) -> str | None:
    """The module named after a game, if the package has one. It is not imported."""
    name = f"{package}.{game.replace('-', '_')}"
    spec = game != COMMON and re.fullmatch(r"[a-z][a-z0-9-]*", game) and find_spec(name)
    # A folder with no __init__.py has no origin.
    return name if spec and spec.origin else None


def imported(module: str, needed: Sequence[str]) -> ModuleType:
    """A game's opponent or reckoner, which must define these names."""
    found = import_module(module)
    for name in needed:
        if not hasattr(found, name):
            raise EngineError(
                f"{_file_of(module, hasattr(found, '__path__'))} must define `{name}`."
            )
    return found


def _file_of(module: str, is_package: bool) -> str:
    return module.replace(".", "/") + ("/__init__.py" if is_package else ".py")


def _modules_in(package: str) -> dict[str, str]:
    """The path of each of a package's modules, by the id that its name stands for."""
    return {
        module.name.replace("_", "-"): _file_of(f"{package}.{module.name}", module.ispkg)
        for module in iter_modules(import_module(package).__path__)
        if module.name != COMMON
    }


@cache
def family_of(game: str) -> str | None:
    # No engine is imported, so that a page loads only its own game.
    return next((family for family in FAMILIES if module_for(game, f"playable.{family}")), None)


@cache
def _find(game: str, family: str) -> Ruleset:
    name = module_for(game, f"playable.{family}")
    found = name and getattr(import_module(name), "GAME", None)
    if isinstance(found, Ruleset) and found.id == game:
        return found
    raise EngineError(
        f"{_modules_in(f'playable.{family}')[game]} is taken for a game, so it must be named like "
        f'my_game.py and end with GAME = Ruleset(id="{game}", ...). '
        "A game that needs several files is a package, my_game/. "
        f"What games share goes in playable/{family}/{COMMON}/."
    )


def games() -> list[str]:
    """The ids of the playable games."""
    return sorted(
        _find(game, family).id for family in FAMILIES for game in _modules_in(f"playable.{family}")
    )


def games_served_by(
    package: str, needed: Sequence[str], families: tuple[str, ...] = FAMILIES
) -> list[str]:
    """The games that have a module in a package of opponents or reckoners. All must be games."""
    modules = _modules_in(package)
    for game, path in modules.items():
        if family_of(game) not in families or not (module := module_for(game, package)):
            raise EngineError(
                f"{path} matches no game. Name it as its engine is named in "
                f"playable/{families[0] if len(families) == 1 else '<family>'}/, "
                f"or move it into that game's package or into {COMMON}/."
            )
        imported(module, needed)
    return sorted(modules)


def ruleset(game: str) -> Ruleset:
    name = "-".join(game.lower().split()) if isinstance(game, str) else ""
    if family := family_of(name):
        return _find(name, family)
    raise BadSetup(f"There is no game {quoted(game)}. The games are {', '.join(games())}.")
