"""What Material adds to the site: its sheets, and what we do without."""

from pathlib import Path

import material

from edition.common.cache import cached_file, fingerprint
from edition.runtime.styles import sheets_in

MATERIAL = Path(material.__file__).parent / "templates"
# Its own search; and the maps of sheets that we bundle.
UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "assets/stylesheets/")
# Material says "td > :first-child" after [class], and the like after [role]. As any element may be
# such a child, a browser restyles all that is inside whatever changes its class or role.
CHILDREN = {"td": "p", "th": "p", ".tabbed-labels": "label"}


def theme_sheets(root: Path) -> dict[str, Path]:
    """Material's, without the digests in their names, and those beside our overrides of it."""
    own = sorted(MATERIAL.glob("assets/stylesheets/*.css"))
    named = {f"material/{path.name.partition('.')[0]}.css": _narrowed(path) for path in own}
    return named | sheets_in(root / "overrides", "overrides")


def _narrowed(sheet: Path) -> Path:
    css = sheet.read_text(encoding="utf-8")
    for parent, child in CHILDREN.items():
        css = css.replace(f"{parent}>:", f"{parent}>:where({child}):")
    return cached_file("theme", fingerprint(css), css.encode)
