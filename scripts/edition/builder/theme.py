"""What Material adds to the site: its sheets, the works to credit, and what we do without."""

from importlib.metadata import version
from pathlib import Path

import material

from edition.exports.licences import COPIED, Component, packaged_licence
from edition.runtime.styles import sheets_in

MATERIAL = Path(material.__file__).parent / "templates"
# Its own search; and the maps of sheets that we bundle.
UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "assets/stylesheets/")
BUNDLED = {
    "clipboard": "MIT",
    "escape-html": "MIT",
    "focus-visible": "W3C",
    "rxjs": "Apache 2.0",
    "tslib": "0BSD",
}


def theme_sheets(root: Path) -> dict[str, Path]:
    """Material's, without the digests in their names, and those beside our overrides of it."""
    own = sorted(MATERIAL.glob("assets/stylesheets/*.css"))
    named = {f"material/{path.name.partition('.')[0]}.css": path for path in own}
    return named | sheets_in(root / "overrides", "overrides")


def theme_works() -> list[Component]:
    number = version("mkdocs-material")
    source = f"https://github.com/squidfunk/mkdocs-material/tree/{number}"
    text = packaged_licence("mkdocs-material")
    icons = MATERIAL / ".icons/material/LICENSE"
    return [
        Component(f"Material for MkDocs {number}", "MIT", text, "mkdocs-material", source),
        Component("Material's icons, by Pictogrammers", "Apache 2.0", icons, "icons", source),
        *(
            Component(f"{name}, within Material", licence, COPIED / f"{name}.txt", name, source)
            for name, licence in BUNDLED.items()
        ),
    ]
