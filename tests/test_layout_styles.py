"""The stylesheets' layers and places, as docs/manual/building.md describes them."""

import re
from collections import Counter
from pathlib import Path

from edition.runtime.styles import TEMPLATES

ROOT = Path(__file__).parents[1]
ASSETS, STYLES = ROOT / "docs/assets", ROOT / "docs/assets/styles"
SHEETS = {
    path: re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for folder in (ASSETS, TEMPLATES, ROOT / "overrides")
    for path in sorted(folder.rglob("*.css"))
}
ORDER = "@layer tokens, material, type, components, pages, print;"
# The first three layers have a sheet each, named after them.
LAYER = re.compile(r"@layer (components|pages|print) \{")
# No layer governs these.
NO_RULE = re.compile(r"@import |@font-face |@property |\}")


def having(pattern):
    return [
        path.relative_to(ROOT).as_posix() for path in SHEETS if re.search(pattern, SHEETS[path])
    ]


def test_the_order_is_stated_once_before_any_layer_is_used():
    assert having(r"@layer [^{]*;") == ["docs/assets/styles/layers.css"]
    assert SHEETS[STYLES / "layers.css"].strip() == ORDER
    assert SHEETS[STYLES / "for-all-pages.css"].split()[:2] == ["@import", '"layers.css";']


def test_every_rule_is_in_a_layer():
    # Once formatted, only what is outermost begins a line.
    outside = [
        (path.name, line)
        for path, css in SHEETS.items()
        for line in re.findall(r"^\S.*", css, re.MULTILINE)
        if not (NO_RULE.match(line) or LAYER.match(line) or line == ORDER)
        if (path.parent, line) != (STYLES, f"@layer {path.stem} {{") or path.stem not in ORDER
    ]
    assert outside == []


def test_one_sheet_knows_of_material():
    assert having(r"\bmd-|#__|\.focus-visible|material/") == ["docs/assets/styles/material.css"]


def test_nothing_is_important_but_hiding():
    # Within a layer, it would beat even an important rule of the owner's.
    found = [rule for css in SHEETS.values() for rule in re.findall(r"\S.*!important", css)]
    assert found == ["display: none !important"]


def test_a_colour_that_is_used_twice_has_a_name():
    # Black and white, at any opacity, are their own names.
    plain = re.compile(r"#(000|fff)\w?|#(000000|ffffff)(\w\w)?")
    colours = Counter(re.findall(r"#[0-9a-f]{3,8}\b", "".join(SHEETS.values())))
    assert [c for c, count in colours.items() if count > 1 and not plain.fullmatch(c)] == []


def test_a_components_sheet_lies_among_scripts_or_templates():
    def has_company(path):
        return any(other.suffix in (".js", ".html") for other in path.parent.iterdir())

    assert [path for path in SHEETS if path.parent != STYLES and not has_company(path)] == []
    assert [p.name for p in STYLES.iterdir() if re.search("@layer (comp|pages)", SHEETS[p])] == []
