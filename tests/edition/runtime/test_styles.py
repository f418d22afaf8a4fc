import re

import pytest

from edition.builder.theme import theme_sheets
from edition.common.problems import EditionError
from edition.runtime.styles import stylesheets


def compiled(checkout, sheets, linked=()):
    for name, css in sheets.items():
        (checkout / "docs/assets" / name).write_text(css)
    files = stylesheets(checkout / "docs", theme_sheets(checkout), linked).files
    return {name: files[at].read_text() for name in sheets if (at := f"assets/{name}") in files}


@pytest.mark.parametrize(
    ("mistake", "told"),
    [("..b { color: red }", ""), ('@import "nowhere.css";', "There is no nowhere.css")],
)
def test_a_mistake_in_an_imported_sheet_is_reported_with_its_own_line(checkout, mistake, told):
    with pytest.raises(EditionError, match=rf"docs/assets/piece\.css:3: {told}"):
        compiled(checkout, {"mine.css": '@import "piece.css";', "piece.css": f"\n\n{mistake}"})


def test_an_imported_sheet_keeps_its_address_only_if_a_page_links_it(checkout):
    sheets = {
        "a.css": "a{top:0}",
        "b.css": "b{top:1px}",
        "c.css": '@import "a.css";@import "b.css";',
    }
    assert compiled(checkout, sheets, ["assets/b.css"]) == {
        "b.css": "b{top:1px}",
        "c.css": "a{top:0}b{top:1px}",
    }


def test_an_import_by_address_is_left_to_the_browser(checkout):
    css = '@import "/house/style.css";'
    assert compiled(checkout, {"mine.css": css}) == {"mine.css": css}


def test_a_change_of_class_or_role_does_not_restyle_everything_inside(checkout):
    any_child = r"\[(?:class|role)\b[^,{]*[ >](?:\*|:[a-z]+-child(?:\(\d+\))?)[,{]"
    sheets = stylesheets(checkout / "docs", theme_sheets(checkout)).files.values()
    css = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    assert "table:not([class])" in css
    assert re.findall(any_child, css) == []
