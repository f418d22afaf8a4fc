"""Bundles the scripts, so that a page fetches a few files at once and not sixty in five rounds."""

import json
from pathlib import Path

from edition.common.cache import cached, fingerprint
from edition.common.root import files_in, is_litter
from edition.runtime.packages import deno, installed

TABLE = "table/main.js"
# What a page or a Worker loads, by its address under assets/. Its bundle takes that address.
ENTRIES = (
    *(f"reading/{name}.js" for name in ("header", "terms", "main", "versions", "filters")),
    *("teach/link.js", "teach/booklet.js", "teach/handout.js", TABLE, "table/worker/worker.js"),
)
# These run only after the table's script, and take what they share with it from that one file.
AFTER_THE_TABLE = ("reckoner/main.js", "table/parts/*.js")
# Small helpers that any page may use, which go together as shared.js.
SHARED = [f"common/{name}.js" for name in ("dialog", "dom", "seeds", "site", "storage", "words")]
LIBRARIES = {"morphdom": "morphdom/dist/morphdom-esm.js", "uqr": "uqr/dist/index.mjs"}


def bundles(docs: Path, *, preview: bool = False) -> dict[str, Path]:
    """Each by its address on the site. A preview's are left readable."""
    npm, assets = installed(), docs / "assets"
    found = files_in(docs).items()
    scripts = {n: path for n, path in found if n.endswith((".js", ".mjs")) and not is_litter(n)}
    later = [n.removeprefix("assets/") for n in scripts if any(map(Path(n).match, AFTER_THE_TABLE))]
    # Each with the script, if any, that has always run before it.
    entries = dict.fromkeys(ENTRIES) | dict.fromkeys(later, TABLE)
    plan = json.dumps(
        {"entries": entries, "shared": SHARED, "libraries": LIBRARIES, "small": not preview}
    )

    def make(folder: Path) -> None:
        deno("bundle the scripts", "scripts.js", assets.resolve(), folder, plan, folder=npm)

    contents = (path.read_bytes() for path in scripts.values())
    folder = cached("scripts", fingerprint(npm.name, plan, *scripts, *contents), make)
    return {f"assets/{name}": path for name, path in files_in(folder).items()}
