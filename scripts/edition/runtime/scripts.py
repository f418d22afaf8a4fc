"""Bundles the scripts, so that a page fetches a few files at once and not sixty in five rounds."""

import json
from collections.abc import Collection
from pathlib import Path

from edition.common.root import files_in, is_litter
from edition.runtime.bundled import Bundled, bundled
from edition.runtime.offline import WORKER_SOURCE
from edition.runtime.packages import deno, installed

TABLE = "assets/table/main.js"
# These are bundled though no page's settings name them, since a template or a script loads them.
ENTRIES = (TABLE, "assets/reading/filters.js", "assets/table/worker/worker.js")
# So are these, which run only after the table's script, and take what they share with it from that.
AFTER_THE_TABLE = ("assets/reckoner/main.js", "assets/table/parts/*.js")
# Small helpers that any page may use, which go together as shared.js.
SHARED = "assets/common/*.js"
# Types are for Deno alone, and the offline worker is written elsewhere with its list of files.
NEVER_LOADED = ("assets/table/types.js", "assets/table/types/*.js", WORKER_SOURCE)
LIBRARIES = {
    "minisearch": "minisearch/dist/es/index.js",
    "morphdom": "morphdom/dist/morphdom-esm.js",
    "uqr": "uqr/dist/index.mjs",
}


def bundles(docs: Path, linked: Collection[str] = (), *, preview: bool = False) -> Bundled:
    """Each module that is `linked` by a page keeps its address. A preview's are left readable."""
    found = files_in(docs).items()
    scripts = {n: path for n, path in found if n.endswith((".js", ".mjs")) and not is_litter(n)}

    def matching(*patterns: str) -> list[str]:
        return [name for name in scripts if any(map(Path(name).match, patterns))]

    # Each with the script, if any, that has always run before it.
    entries = dict.fromkeys(name for name in scripts if name in (*ENTRIES, *linked))
    entries |= dict.fromkeys(matching(*AFTER_THE_TABLE), TABLE)
    shared = matching(SHARED)
    plan = json.dumps(
        {"entries": entries, "shared": shared, "libraries": LIBRARIES, "small": not preview}
    )

    def bundle(into: Path) -> str:
        folder = installed()
        return deno("bundle the scripts", "scripts.js", docs.resolve(), into, plan, folder=folder)

    made = bundled("scripts", scripts, plan, bundle)
    return made._replace(
        sources=made.sources | {scripts[name].resolve() for name in matching(*NEVER_LOADED)}
    )
