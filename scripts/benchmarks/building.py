"""How long the site takes to build, as it is and with ten times the sources."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter
from typing import Any

import yaml

TIMES = 10


def build(checkout: Path, out: Path) -> float:
    start = perf_counter()
    command = [sys.executable, "-m", "edition", "build", "--out", str(out)]
    subprocess.run(command, cwd=checkout, check=True, capture_output=True)
    return perf_counter() - start


def build_times(site: Path) -> Iterator[str]:
    larger = site.parent / "larger"
    for name in ("docs", "overrides", "sources"):
        shutil.copytree(name, larger / name)
    shutil.copy("mkdocs.yml", larger)
    for copy in range(1, TIMES):
        _copy_sources(Path("sources"), larger / "sources", f"x{copy}")
    usual, tenfold = build(Path.cwd(), site), build(larger, larger / "site")
    yield f"Build: {usual:.1f} s; ten times the sources, {tenfold:.1f} s; {tenfold / usual:.1f}"


def _copy_sources(sources: Path, into: Path, mark: str) -> None:
    """The texts, terms and rules again under new ids. The copies have no engines to play them."""

    def read(path: Path) -> Any:
        text = re.sub(r"\b(holme|journal)\b(?!-laws|\.html)", rf"\1{mark}", path.read_text("utf-8"))
        return yaml.load(text, yaml.BaseLoader)

    def write(path: Path, data: Any) -> None:
        copy = into / path.parent.name / f"{path.stem}{mark}.yml"
        copy.write_text(yaml.dump(data, sort_keys=False), encoding="utf-8")

    for path in sources.glob("texts/*.yml"):
        shutil.copy(sources / f"{path.stem}.txt", into / f"{path.stem}{mark}.txt")
        text = read(path)
        for section in text["sections"]:
            section["unplayed"] = dict.fromkeys(section["passages"], "description")
        write(path, text)
    for path in sources.glob("glossary/*.yml"):
        write(path, {name + mark: term for name, term in read(path).items()})
    for path in sources.glob("games/*.yml"):
        game = read(path)
        game["how_to_play"].pop("diagrams", None)
        for row in game["rows"]:
            row.update(cruxes={}, diagrams=[])
            for rule in row.get("rules", {}).values():
                rule.pop("shown_by", None)
        write(path, game | {"players": [2]})
