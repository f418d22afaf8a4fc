"""Checks `nav` in mkdocs.yml. A mistake there would otherwise be a broken link on every page."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from edition.common.problems import Problem, unknown


def misdirected(nav: object, files: Collection[str], settings: Path) -> Iterator[Problem]:
    """`files` has the name of each page, written or generated, from docs/."""
    if isinstance(nav, dict | list):
        for entry in nav.values() if isinstance(nav, dict) else nav:
            yield from misdirected(entry, files, settings)
    elif isinstance(nav, str) and nav not in files and "://" not in nav:
        whole = re.compile(rf"(?<![\w/-]){re.escape(nav)}")
        lines = enumerate(settings.read_text(encoding="utf-8-sig").splitlines(), 1)
        line = next((n for n, typed in lines if whole.search(typed)), 0)
        title, _, page = nav.rpartition(":")
        no_space = f"There is no space after the colon in “{title}:”. Put one there."
        message = no_space if page in files else unknown("page", nav, files)
        yield Problem(settings.name, line, message)
