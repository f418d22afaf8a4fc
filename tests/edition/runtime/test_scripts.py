import re

import pytest

from edition.common.problems import EditionError
from edition.pages.table_config import parts_drawn
from edition.runtime.scripts import bundles
from support.pages import edit


def test_a_game_page_waits_for_only_two_scripts_that_it_does_not_name(site):
    page = site / "games/gleek/index.html"
    named = re.findall(r'<script[^>]* src="([^"]+)"', page.read_text(encoding="utf-8"))
    scripts = {(page.parent / name).resolve() for name in named}
    imported = {
        (script.parent / name).resolve()
        for script in scripts
        for name in re.findall(r'(?:from|import)"(\.[^"]+)"', script.read_text(encoding="utf-8"))
    }
    assets = site.resolve() / "assets"
    assert imported - scripts == {assets / "shared.js", assets / "cite/dialog.js"}


def test_an_owners_part_is_bundled_afresh_when_what_it_imports_changes(checkout):
    docs = checkout / "docs"
    (docs / "assets/table/parts/top.js").write_text('export { draw } from "../../../spin.mjs";')
    for words in ("whipped", "spun"):
        (docs / "spin.mjs").write_text(f'export const draw = () => "{words}";')
        assert words in bundles(docs).files["assets/table/parts/top.js"].read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("mistake", "told"),
    [("const = 1;", r":3: "), ('import "./nowhere.js";', r":\d+: Could not resolve .*nowhere")],
)
def test_a_mistake_in_a_script_is_reported_with_its_file(checkout, mistake, told):
    edit(checkout / "docs/assets/common/storage.js", "// What", f"\n\n{mistake}\n// What")
    with pytest.raises(EditionError, match=rf"docs/assets/common/storage\.js{told}"):
        bundles(checkout / "docs")


def test_a_table_is_told_of_the_parts_that_come_later_in_its_game():
    told = {game: parts_drawn(game) for game in ("cribbidge", "irish", "ombre", "whist")}
    assert told == {
        "cribbidge": ["pegs", "played"],
        "irish": ["dice", "tables"],
        "ombre": ["trumps"],
        "whist": [],
    }
