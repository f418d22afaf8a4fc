"""Writes the service worker that keeps one whole release, with the list of its files."""

import json
import re
from hashlib import sha256
from pathlib import Path

from edition.common.cache import fingerprint
from edition.common.root import files_in

WORKER = "offline.js"
WORKER_SOURCE = "assets/offline/worker.js"
# What no page asks for; and the book and the source archives, which are large.
LEFT_OUT = (WORKER, ".*", "*.map", "sitemap.xml*", "404.html", "*.pdf", "*.zip")
# A host may add a line of its own to a page's head or foot, so only this much must be ours.
OUR_PART = re.compile(rb"<main\b.*</main>", re.DOTALL)


def write_offline_worker(site: Path, docs: Path) -> None:
    """It must be at the top of the site to serve all of it. It changes whenever any file does."""
    kept = {
        address.removesuffix("index.html"): path.read_bytes()
        for address, path in files_in(site).items()
        if not any(map(path.match, LEFT_OUT))
    }
    release = {
        "name": fingerprint(*kept, *kept.values()),
        "files": {address: _digest(address, contents) for address, contents in kept.items()},
    }
    worker = (docs / WORKER_SOURCE).read_text(encoding="utf-8")
    script = f"self.release = {json.dumps(release)};\n{worker}"
    (site / WORKER).write_text(script, encoding="utf-8")


def _digest(address: str, contents: bytes) -> str:
    """As `digest` in assets/offline/worker.js has it."""
    part = OUR_PART.search(contents) if not address or address.endswith("/") else None
    return sha256(part[0] if part else contents).hexdigest()
