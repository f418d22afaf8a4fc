"""What bundling gives: the files to ship, and the sources that need not be shipped beside them."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from edition.common.cache import cached, fingerprint
from edition.common.root import files_in
from edition.runtime.packages import installed


class Bundled(NamedTuple):
    # Each by its address on the site.
    files: dict[str, Path]
    sources: set[Path]


def bundled(
    kind: str, sources: Mapping[str, Path], plan: str, bundle: Callable[[Path], str]
) -> Bundled:
    """`bundle` fills a folder, and returns a JSON list of the names of the sources that it read."""

    def make(folder: Path) -> None:
        (folder / "site").mkdir()
        (folder / "read.json").write_text(bundle(folder / "site"), encoding="utf-8")

    contents = (path.read_bytes() for path in sources.values())
    folder = cached(kind, fingerprint(installed().name, plan, *sources, *contents), make)
    read = sources.keys() & json.loads((folder / "read.json").read_bytes())
    return Bundled(files_in(folder / "site"), {sources[name].resolve() for name in read})
