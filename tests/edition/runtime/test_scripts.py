import re

import pytest

from edition.common.problems import EditionError
from edition.runtime.python import build_runtime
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
    assert not (assets / "table/view").exists()


def test_every_script_that_another_imports_is_on_the_site(site):
    imported = [
        script.parent / name
        for script in (site / "assets").rglob("*.js")
        for name in re.findall(r'(?:from|import)[ (]?"(\.[^"]+)"', script.read_text("utf-8"))
    ]
    assert site / "assets/teach/qr.js" in imported
    assert [path for path in imported if not path.exists()] == []


def test_an_owners_modules_are_bundled_and_a_plain_script_is_left_alone(checkout):
    assets = checkout / "docs/assets"
    (assets / "mine.js").write_text("var mine = 1;")
    (assets / "table/parts/top.js").write_text('export { element as draw } from "../../dom.js";')
    (assets / "ours.js").write_text("import { one } from './dom.js'\r\none('p').remove()")
    files, sources = bundles(checkout / "docs")
    assert "shared.js" in files["assets/ours.js"].read_text(encoding="utf-8")
    assert "shared.js" in files["assets/table/parts/top.js"].read_text(encoding="utf-8")
    assert "assets/mine.js" not in {*files, *sources}


@pytest.mark.parametrize(
    ("mistake", "told"),
    [("const = 1;", r":3: "), ('import "./nowhere.js";', r":\d+: Could not resolve .*nowhere")],
)
def test_a_mistake_in_a_script_is_reported_with_its_file(checkout, mistake, told):
    edit(checkout / "docs/assets/storage.js", "const PREFIX", f"{mistake}\nconst PREFIX")
    with pytest.raises(EditionError, match=rf"docs/assets/storage\.js{told}"):
        bundles(checkout / "docs")


def test_a_table_is_told_of_the_parts_that_come_later_in_its_game():
    parts = build_runtime().manifest["parts"]
    assert {"pegs", "played"} <= set(parts["cribbidge"])
    assert parts["irish"] == ["dice", "tables"]
