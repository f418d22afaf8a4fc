"""Asks the site's own search, under Deno and with no browser."""

import json
import subprocess
from pathlib import Path

from deno import find_deno_bin

from edition.runtime.packages import installed
from edition.runtime.scripts import LIBRARIES

ASK = Path(__file__).with_name("ask.js")


def ask(index, queries):
    """The first ten hits for each query, or None if it has no word. Each hit has its `place`."""
    queries = list(dict.fromkeys(queries))
    library = installed() / "node_modules" / LIBRARIES["minisearch"]
    imports = "data:application/json," + json.dumps({"imports": {"minisearch": library.as_uri()}})
    command = ["run", "--no-config", "--allow-read", f"--import-map={imports}", ASK, index]
    ran = subprocess.run(
        [find_deno_bin(), *command],
        input=json.dumps(queries),
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.returncode == 0, ran.stderr
    found = dict(zip(queries, json.loads(ran.stdout), strict=True))
    for hit in (hit for hits in found.values() for hit in hits or ()):
        page, _, rest = hit["address"].partition("?")
        hit["place"] = page + "".join(rest.partition("#")[1:])
    return found


def places(hits):
    return [hit["place"] for hit in hits]


def marks(pieces):
    return pieces[1::2]
