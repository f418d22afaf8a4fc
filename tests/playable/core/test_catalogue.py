"""Mistakes in adding a game are caught, and say how to mend them."""

import ast
import sys
from dataclasses import replace
from importlib import import_module, invalidate_caches
from pathlib import Path

import pytest

import playable
from playable.cards import whist
from playable.core.errors import EngineError
from playable.core.table import Table
from playable.opponents import opposed
from playable.reckoner import reckoned

PACKAGE = Path(playable.__file__).parent


@pytest.fixture
def add(tmp_path, monkeypatch):
    """Puts a module in one of the package's folders, for the length of a test."""
    added = []

    def add(package, name, source=""):
        (folder := tmp_path / package).mkdir()
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / f"{name}.py").write_text(source)
        module = import_module(f"playable.{package}")
        monkeypatch.setattr(module, "__path__", [*module.__path__, str(folder)])
        added.append(f"playable.{package}.{name.removesuffix('/__init__')}")
        invalidate_caches()

    yield add
    for name in added:
        sys.modules.pop(name, None)


def engine(game):
    return (
        "from dataclasses import replace\nfrom playable.cards import whist\n"
        f"GAME = replace(whist.GAME, id={game!r})"
    )


def test_every_opponent_and_reckoner_belongs_to_a_game():
    assert "whist" in opposed()
    assert "noddy" in reckoned()
    assert {*opposed(), *reckoned()} <= set(playable.games())


@pytest.mark.parametrize(
    ("name", "source"),
    [("helpers", ""), ("shared/__init__", ""), ("snap", engine("whist")), ("Slap", engine("Slap"))],
)
def test_a_module_in_a_family_must_be_the_game_that_it_is_named_for(add, name, source):
    add("cards", name, source)
    with pytest.raises(EngineError, match=f"playable/cards/{name}.py is taken for a game"):
        playable.games()


def test_a_game_and_its_opponent_may_each_be_a_package(add):
    add("cards", "big_game/__init__", engine("big-game"))
    add(
        "opponents.cards", "big_game/__init__", "advise = lambda view, decision: ('AS', 'Why not?')"
    )
    assert "big-game" in {*playable.games()} & {*opposed()}
    assert playable.hint(playable.new_game("big-game", deck=["AS"]).view(0)) == ("AS", "Why not?")


def test_what_games_share_is_no_game():
    with pytest.raises(playable.BadSetup, match="no game 'common'"):
        playable.new_game("common")


@pytest.mark.parametrize(
    ("package", "name", "listing"),
    [
        ("opponents.cards", "piquet", opposed),
        ("opponents.dice", "whist", opposed),
        ("reckoner", "cribbage", reckoned),
    ],
)
def test_a_file_that_matches_no_game_is_an_error(add, package, name, listing):
    add(package, name)
    with pytest.raises(EngineError, match=f"{name}.py matches no game"):
        listing()


@pytest.mark.parametrize(
    ("package", "listing", "lacks"),
    [("opponents.cards", opposed, "advise"), ("reckoner", reckoned, "tally")],
)
def test_an_opponent_or_reckoner_must_define_what_is_called(add, package, listing, lacks):
    add("cards", "half", engine("half"))
    add(package, "half", "FORM = None")
    with pytest.raises(EngineError, match=f"half.py must define `{lacks}`"):
        listing()


def test_a_game_without_an_opponent_plays_at_random_unless_one_is_misnamed(add):
    add("cards", "lonely", engine("lonely"))
    view = playable.new_game("lonely", deck=["AS"]).view(0)
    assert playable.choose(view) == playable.choose(view, "random")
    add("opponents.cards", "lonley")
    with pytest.raises(EngineError, match=r"lonley\.py matches no game"):
        playable.choose(view)


def test_an_undeclared_rule_says_what_to_add_and_where():
    rules = replace(whist.GAME, rules=("partners", "end"))
    table = Table(rules, playable.new_game("whist").setup)
    with pytest.raises(EngineError, match=r"'first-dealer'.*`rules`.*whist\.yml"):
        next(rules.play(table))


# Where each call takes its rule.
RULE_AT = {"tell": 0, "IllegalMove": 1, "Ask": 1, "give_card": 2, "credit_trick": 3}
RULE_AT |= {"score": 3, "peg": 3}


@pytest.mark.parametrize("path", sorted(PACKAGE.glob("cards/*/[a-z]*.py")), ids=lambda p: p.stem)
def test_a_shared_module_lists_the_rules_that_it_names(path):
    module = import_module(f"playable.cards.{path.parent.name}.{path.stem}")
    listed = {rule for name, rules in vars(module).items() if "_RULES" in name for rule in rules}
    for node in ast.walk(ast.parse(path.read_bytes())):
        called = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2]
        if called in RULE_AT and isinstance(rule := node.args[RULE_AT[called]], ast.Constant):
            assert rule.value in listed


def test_facts_and_parts_are_reached_only_through_their_types():
    def is_untyped(node):
        if isinstance(node, ast.Subscript):
            return isinstance(node.slice, ast.Constant) and node.slice.value in ("facts", "parts")
        on_a_table = isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("table")
        return on_a_table and node.attr in ("facts", "parts")

    reaching = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if any(map(is_untyped, ast.walk(ast.parse(path.read_bytes()))))
    }
    assert reaching == {"core/public.py", "core/view.py"}
