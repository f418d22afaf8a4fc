import inspect
import json
import re
from pathlib import Path
from zipfile import ZipFile

import chess
import pytest

from edition.builder.theme import BUNDLED
from edition.runtime.packages import NPM
from edition.runtime.python import engine_sources

ROOT = Path(__file__).parents[3]


def unzipped(archive):
    with ZipFile(archive) as files:
        return {name.partition("/")[2]: files.read(name) for name in files.namelist()}


@pytest.mark.parametrize(
    ("work", "words"),
    [
        ("tib-and-tom", "GNU GENERAL PUBLIC LICENSE"),
        ("python-chess", "GNU GENERAL PUBLIC LICENSE"),
        ("pyodide", "Mozilla Public License Version 2.0"),
        ("python", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"),
        ("mkdocs-material", "Martin Donath"),
        ("morphdom", "Permission is hereby granted"),
        ("uqr", "Permission is hereby granted"),
        ("brotli-dec-wasm", "Permission is hereby granted"),
    ],
)
def test_each_licence_is_shipped_and_linked(site, work, words):
    assert words in (site / f"licences/{work}.txt").read_text(encoding="utf-8")
    assert f'href="{work}.txt"' in (site / "licences/index.html").read_text(encoding="utf-8")


def test_the_exact_pyodide_and_python_are_linked(site):
    page = (site / "licences/index.html").read_text(encoding="utf-8")
    pyodide = json.loads((NPM / "package.json").read_bytes())["dependencies"]["pyodide"]
    game = (site / "games/put/index.html").read_text(encoding="utf-8")
    python = re.search(r'"python": "([\d.]+)"', game)[1]
    assert f'pyodide/tree/{pyodide}"' in page
    assert f'cpython/tree/v{python}"' in page


def test_all_that_material_bundles_is_credited(site):
    maps = (json.loads(file.read_bytes()) for file in site.glob("assets/javascripts/**/*.map"))
    sources = " ".join(source for each in maps for source in each["sources"])
    assert set(re.findall(r"node_modules/([\w-]+)", sources)) == set(BUNDLED)
    assert not (site / "assets/javascripts/lunr").exists()


def test_the_source_of_all_the_bytecode_is_shipped_with_the_means_to_build_it(site):
    ours = unzipped(site / "downloads/tib-and-tom-source.zip")
    assert engine_sources().items() <= ours.items()
    for name in ("LICENSE", "pyproject.toml", "scripts/edition/cli.py", "sources/holme.txt"):
        assert ours[name] == (ROOT / name).read_bytes()
    assert [name for name in ours if name.endswith(".pyc")] == []
    theirs = unzipped(site / "downloads/python-chess-source.zip")
    assert theirs["chess/__init__.py"] == Path(inspect.getfile(chess)).read_bytes()
    assert any(name.endswith("LICENSE.txt") for name in theirs)
