"""Where the edition's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def find_root() -> Path:
    """The checkout that we are run in or installed from, or else the wheel's own copy."""
    here = Path.cwd()
    for folder in (here, *here.parents, PACKAGE.parents[1]):
        if (folder / "mkdocs.yml").is_file() and (folder / "sources" / "texts").is_dir():
            return folder
    return PACKAGE / "bundled"
