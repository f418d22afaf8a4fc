"""The manual's examples run, and its account of the design is true."""

import ast
import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from playable.cli import main
from playable.core.catalogue import FAMILIES
from support.pages import soup

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/manual/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_the_python_examples_are_true(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, bool(tried)) == (0, True)


def test_the_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("builtins.input", lambda _: "auto")
    (commands,) = blocks(ROOT / "docs/manual/python.md", "sh")
    for command in commands.splitlines():
        assert main(shlex.split(command)[1:]) == 0, command


def test_a_game_is_added_with_one_engine_file_and_one_data_file(checkout):
    shutil.copytree(ROOT / "playable", checkout / "playable")
    manual = ROOT / "docs/manual/engines.md"
    examples = doctest.DocTestParser().get_examples(manual.read_text(encoding="utf-8"))
    (checkout / "playable/dice/highest.py").write_text("".join(e.source for e in examples))
    (checkout / "sources/games/highest.yml").write_text(blocks(manual, "yaml")[0], encoding="utf-8")
    paths = os.pathsep.join([str(checkout), str(ROOT / "scripts")])
    for command in (["demonstrate", "highest"], ["publish"], ["build"]):
        edition = [sys.executable, "-m", "edition", *command]
        subprocess.run(edition, check=True, env={**os.environ, "PYTHONPATH": paths})
    page = soup(checkout / "site", "games/highest")
    assert page.select("[data-table]")
    assert page.select('[data-show="highest.cast"]')


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


ENGINES = tuple(f"playable.{family}" for family in FAMILIES)
MAY_IMPORT = {
    "core": ("playable.core",),
    **{family: ("playable.core", f"playable.{family}") for family in FAMILIES},
    "tables": ("playable.core", "playable.tables", "playable.dice"),
    "balls": ("playable.core", "playable.balls", "playable.dice"),
    "chess": ("playable.core", "playable.chess", "chess"),
    "opponents": ("playable.core", *ENGINES, "playable.opponents", "chess"),
    "reckoner": ("playable.core", *ENGINES, "playable.reckoner"),
    # The top of the package: the sitting, the commands and the simulation.
    "": ("playable", "tqdm"),
}


def test_imports_run_one_way():
    package, against = ROOT / "playable", []
    for path in package.rglob("*.py"):
        layer = "".join(path.relative_to(package).parts[:-1][:1])
        for module in imports_of(path):
            standard = module.partition(".")[0] in sys.stdlib_module_names
            if not standard and not module.startswith(MAY_IMPORT[layer]):
                against.append((path.relative_to(ROOT), module))
    assert against == []
    builder = {
        path.name
        for path in (ROOT / "scripts/edition").rglob("*.py")
        if any(module.startswith("mkdocs") for module in imports_of(path))
    }
    assert builder == {"plugin.py", "cli.py"}
