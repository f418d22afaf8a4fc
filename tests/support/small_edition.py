"""Puts together the tests' own edition, from tests/small_edition/ and the live tree's assets."""

import shutil
from contextlib import chdir
from pathlib import Path

from edition.cli import main

ROOT = Path(__file__).parents[2]
OWN = ROOT / "tests/small_edition"
LIVE = ("docs/assets", "overrides")
GENERATING = (
    ["overlap", str(OWN / "cotton.txt")],
    ["demonstrate"],
    ["measure", "--games", "10"],
    ["publish"],
)


def assemble(root):
    for name in ("docs", "sources"):
        shutil.copytree(OWN / name, root / name)
    for name in LIVE:
        shutil.copytree(ROOT / name, root / name)
    shutil.copy(ROOT / "docs/manifest.webmanifest", root / "docs")
    (root / "mkdocs.yml").write_text(_settings(), encoding="utf-8")
    (root / "sources/published.tsv").touch()
    with chdir(root):
        for command in GENERATING:
            assert main(command) == 0, command


def _settings():
    """The live site's, but for its list of pages."""
    before, _, rest = (ROOT / "mkdocs.yml").read_text(encoding="utf-8").partition("\nnav:\n")
    _, _, after = rest.partition("\n\n")
    return f"{before}\nnav:\n{(OWN / 'nav.yml').read_text(encoding='utf-8')}\n{after}"
