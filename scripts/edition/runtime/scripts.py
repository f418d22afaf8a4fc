"""Bundles the scripts, so that a page fetches a few files at once and not sixty in five rounds."""

import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from edition.common.cache import cached, fingerprint
from edition.common.root import files_in, is_litter
from edition.runtime.packages import deno, installed

TABLE = "table/main.js"
# These run only after the table's script, and take what they share with it from that one file.
AFTER_THE_TABLE = ("reckoner/main.js", "table/parts/*.js")
# Small helpers that any page may use, which go together as shared.js.
SHARED = ("dom.js", "seeds.js", "sheet.js", "site.js", "storage.js", "words.js")
# Comments for the type checker, which no page loads.
TYPES = "table/types"
IMPORT = re.compile(r"""^(?:import\b|\}).*["'](\S+)["'];?$""", re.MULTILINE)
LIBRARIES = {"morphdom": "morphdom/dist/morphdom-esm.js", "uqr": "uqr/dist/index.mjs"}


class Bundles(NamedTuple):
    # Each by its address on the site.
    files: dict[str, Path]
    # The addresses of their sources. Any other script is sent as it is.
    sources: set[str]


def bundles(docs: Path) -> Bundles:
    npm, assets = installed(), docs / "assets"
    scripts = {n: p for n, p in files_in(assets).items() if n.endswith(".js") and not is_litter(n)}
    plan = json.dumps({"entries": _entries(scripts), "shared": SHARED, "libraries": LIBRARIES})

    def make(folder: Path) -> None:
        (folder / "assets").mkdir()
        arguments = (assets.resolve(), folder / "assets", plan)
        taken = deno("bundle the scripts", "scripts.js", *arguments, folder=npm)
        (folder / "sources.json").write_text(taken, encoding="utf-8")

    contents = (path.read_bytes() for path in scripts.values())
    folder = cached("scripts", fingerprint(npm.name, plan, *scripts, *contents), make)
    files = files_in(folder)
    sources = json.loads(files.pop("sources.json").read_bytes())
    sources += [name for name in scripts if name.startswith(TYPES)]
    return Bundles(files, {f"assets/{name}" for name in sources})


def _entries(scripts: Mapping[str, Path]) -> dict[str, str | None]:
    """The modules that are loaded by address, each with any that has always run before it."""
    imports = {name: IMPORT.findall(path.read_text("utf-8")) for name, path in scripts.items()}
    imported = {posixpath.normpath(f"{name}/../{to}") for name in imports for to in imports[name]}
    entries = [name for name in scripts if imports[name] and name not in imported]
    later = [name for name in scripts if any(map(Path(name).match, AFTER_THE_TABLE))]
    return dict.fromkeys(entries) | dict.fromkeys(later, TABLE)
