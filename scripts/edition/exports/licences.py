"""The licence of every program that the site ships, and its source or the way to it."""

import json
from importlib.metadata import distribution, version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import playable
from edition.common.archives import write_zip
from edition.common.root import PACKAGE, files_in, is_litter
from edition.exports.book.fonts import FACES, PUBLISHER
from edition.runtime.packages import FONTS, installed

COPIED = Path(__file__).parent / "licence-texts"
OUR_SOURCE = "downloads/tib-and-tom-source.zip"
CHESS_SOURCE = "downloads/python-chess-source.zip"
# What `pip install` and `edition build` need, besides the two packages.
ROOT_FOLDERS = ("docs", "overrides", "sources")
ROOT_FILES = ("LICENSE", "README.md", "constraints.txt", "mkdocs.yml", "pyproject.toml")

PAGE = """# Licences and source

These are the works that this site sends to your browser, each with the text of its licence and the
way to its source. [About the edition](../about.md#credits-and-rights) gives the rights in the two
texts and the commentary. The book and the two source archives are not part of the offline copy.

| Work | Licence | Source |
|---|---|---|
{rows}

Pyodide's scripts and WebAssembly are unchanged, but compressed. Of Python's library and of
python-chess, only the modules in use are sent, and may be sent as bytecode. Pyodide is built with
[Emscripten {emscripten}](https://github.com/emscripten-core/emscripten/tree/{emscripten}), and
Python [incorporates other software](https://docs.python.org/release/{python}/license.html), under
the licences given there.

To build this site from our archive, unpack it and run `pip install -c constraints.txt .` and then
`edition build` in its folder.
"""


class Component(NamedTuple):
    name: str
    licence: str
    # The licence's text, and its name on the site.
    text: Path
    file: str
    # An address on the site, or elsewhere.
    source: str


def packaged_licence(package: str) -> Path:
    files = distribution(package).files or ()
    return next(Path(file.locate()) for file in files if file.parent.name == "licenses")


def licences(root: Path, theme: list[Component]) -> dict[str, bytes]:
    """The page as Markdown, the texts and the source archives, each by its address."""
    modules = installed() / "node_modules"
    built = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())["info"]
    works = [*_works(modules, built["python"]), *theme]

    def row(work: Component) -> str:
        ours = "://" not in work.source
        source = (
            f"[{Path(work.source).name}](../{work.source})" if ours else f"[Source]({work.source})"
        )
        return f"| {work.name} | [{work.licence}]({work.file}.txt) | {source} |"

    emscripten = built["platform"].removeprefix("emscripten_").replace("_", ".")
    rows = "\n".join(map(row, works))
    page = PAGE.format(rows=rows, python=built["python"], emscripten=emscripten)
    return {
        "licences/index.md": page.encode(),
        **{f"licences/{work.file}.txt": work.text.read_bytes() for work in works},
        OUR_SOURCE: _zipped(f"tib-and-tom-{playable.__version__}", _our_source(root)),
        CHESS_SOURCE: _zipped(f"chess-{version('chess')}", _chess_source()),
    }


def _works(modules: Path, python: str) -> list[Component]:
    def about(package: str) -> dict[str, Any]:
        return dict(json.loads((modules / package / "package.json").read_bytes()))

    def from_npm(what: str, package: str, licence: str, text: str = "LICENSE") -> Component:
        facts = about(package)
        name = f"{what}: {package} {facts['version']}"
        source = facts.get("homepage") or facts["repository"]["url"]
        return Component(name, licence, modules / package / text, Path(package).name, source)

    gpl, pyodide = "GPL 3.0 or later", about("pyodide")["version"]
    ours, chess = f"Tib & Tom {playable.__version__}", f"python-chess {version('chess')}"
    return [
        Component(
            f"{ours}: the programs", gpl, packaged_licence("tib-and-tom"), "tib-and-tom", OUR_SOURCE
        ),
        Component(
            f"{chess}, with its chess-men",
            gpl,
            packaged_licence("chess"),
            "python-chess",
            CHESS_SOURCE,
        ),
        Component(
            f"Pyodide {pyodide}",
            "MPL 2.0",
            COPIED / "pyodide.txt",
            "pyodide",
            f"https://github.com/pyodide/pyodide/tree/{pyodide}",
        ),
        Component(
            f"Python {python}",
            "PSF 2.0",
            COPIED / "python.txt",
            "python",
            f"https://github.com/python/cpython/tree/v{python}",
        ),
        from_npm("The decompressor", "brotli-dec-wasm", "MIT", "LICENSE-MIT.txt"),
        from_npm("The redrawing of the table", "morphdom", "MIT"),
        from_npm("The search", "minisearch", "MIT", "LICENSE.txt"),
        from_npm("The QR codes", "uqr", "MIT"),
        from_npm("The court figures", "@letele/playing-cards", "CC0 1.0"),
        *(from_npm("The type", f"@fontsource/{family}", "OFL 1.1") for family in FONTS),
        *(
            from_npm(
                "The book's type", f"{PUBLISHER}/{family}", "OFL 1.1", "LICENSE_FONT"
            )._replace(file=f"book-{family}")
            for family in FACES
        ),
    ]


def _our_source(root: Path) -> dict[str, Path]:
    folders = {"playable": Path(playable.__file__).parent, "scripts/edition": PACKAGE}
    folders |= {name: root / name for name in ROOT_FOLDERS}
    found = {
        f"{name}/{address}": path
        for name, folder in folders.items()
        for address, path in files_in(folder).items()
        # A wheel's "bundled" is the root, which is taken above.
        if not (is_litter(address) or {"__pycache__", "bundled"} & set(address.split("/")))
    }
    return found | {name: root / name for name in ROOT_FILES if (root / name).exists()}


def _chess_source() -> dict[str, Path]:
    files = distribution("chess").files or ()
    wanted = (
        f for f in files if f.suffix in (".py", ".typed") or f.stem in ("LICENSE", "METADATA")
    )
    return {file.as_posix(): Path(file.locate()) for file in wanted}


def _zipped(name: str, files: dict[str, Path]) -> bytes:
    with TemporaryDirectory() as folder:
        archive = Path(folder) / "source.zip"
        write_zip(archive, {f"{name}/{inner}": path.read_bytes() for inner, path in files.items()})
        return archive.read_bytes()
