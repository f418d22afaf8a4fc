"""What can be shown of Safari 16.4 and Firefox 115 without them."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin
from playwright.sync_api import expect

from edition.runtime.styles import BROWSERS
from support.native import table
from support.pages import edit

__all__ = ["table"]

ROOT = Path(__file__).parents[3]
PAPER = {"light": "rgb(251, 247, 238)", "dark": "rgb(29, 24, 21)"}
INK = {"light": "rgb(36, 28, 23)", "dark": "rgb(236, 227, 210)"}
SYSTEM_TYPE = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("* { font-family: serif !important }");"""


def test_every_stylesheet_is_compiled(served):
    sheets = list(served.rglob("*.css"))
    assert served / "assets/table/parts/tables.css" in sheets
    for sheet in sheets:
        css = re.sub(r'"[^"]*"', "", sheet.read_text(encoding="utf-8"))
        assert not re.search(r"light-dark\(|&|@scope", css), sheet.name
        assert css.count("user-select:") <= 2 * css.count("-webkit-user-select:"), sheet.name
        # WebKit drops this shorthand if it has more than a line. Write the longhands.
        assert re.findall(r"[{;]text-decoration:[^;}]* [^;}]*", css) == [], sheet.name


@pytest.mark.parametrize(("system", "other"), [("light", "dark"), ("dark", "light")])
def test_the_compiled_colours_follow_the_theme_switch(open_page, address, system, other):
    page = open_page(color_scheme=system)
    page.goto(f"{address}about/")
    for theme in (system, other):
        page.click("[data-cite]")
        for part in ("body", "dialog[open]"):
            expect(page.locator(part)).to_have_css("background-color", PAPER[theme])
            expect(page.locator(part)).to_have_css("color", INK[theme])
        page.keyboard.press("Escape")
        page.emulate_media(media="print")
        expect(page.locator("h1")).not_to_have_css("color", INK["dark"])
        page.emulate_media(media="screen")
        page.click("[data-theme]")


def test_an_owners_plainest_rule_beats_ours_and_materials(open_page, address):
    page = open_page()
    page.goto(f"{address}games/")
    page.add_style_tag(content="body { --paper: #010203 } h1 { margin: 7px } a { color: #040506 }")
    expect(page.locator("body")).to_have_css("background-color", "rgb(1, 2, 3)")
    expect(page.locator("h1")).to_have_css("margin-top", "7px")
    expect(page.locator(".game-card > a").first).to_have_css("color", "rgb(4, 5, 6)")


def test_without_scripts_the_colours_follow_the_system(open_page, address):
    page = open_page(color_scheme="dark", java_script_enabled=False)
    page.goto(f"{address}about/")
    expect(page.locator("body")).to_have_css("background-color", PAPER["dark"])


def too_new(folder):
    script = Path(__file__).with_name("too_new.js")
    command = [find_deno_bin(), "run", "--quiet", "--allow-read", script, json.dumps(BROWSERS)]
    return subprocess.check_output([*command, *folder.rglob("*.js")], encoding="utf-8").splitlines()


def test_the_scripts_call_nothing_that_those_browsers_lack(checkout):
    planted = "Promise.withResolvers(); document.body.checkVisibility();\nexport function"
    edit(checkout / "docs/assets/common/dom.js", "export function", planted)
    assert sorted(too_new(checkout / "docs/assets")) == [
        "dom.js: Promise.withResolvers",
        "dom.js: checkVisibility",
    ]


def without_has(route):
    route.fulfill(response=route.fetch(), body=route.fetch().text().replace(":has(", ":no("))


def test_as_in_firefox_115_a_game_is_played_without_has_or_aria_properties(table):
    page = table.page
    page.context.route("**/*.css", without_has)
    page.add_init_script("""for (const name of Object.keys(Element.prototype)) {
      if (name.startsWith("aria")) delete Element.prototype[name];
    }""")
    before = table.start("put").log
    expect(page.locator("[data-hint]")).to_have_attribute("aria-disabled", "false")
    assert len(table.press("[data-cloth] [data-move] >> nth=-1").log) > len(before)


def test_firefox_115_is_given_every_aria_property_that_the_scripts_use():
    scripts = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/assets/**/*.js"))
    given = re.search(r'const ARIA = "(.+)"', scripts)[1].split()
    assert set(re.findall(r"\.aria([A-Z]\w+)", scripts)) == set(given)
    assert not re.search(r"\.role\b", scripts)


@pytest.mark.parametrize("game", ["lanterloo", "irish", "chess"])
def test_the_cloth_is_laid_out_alike_without_has(table, game):
    def boxes():
        places = "all => all.map(each => each.getBoundingClientRect().toJSON())"
        return table.settle().page.eval_on_selector_all("[data-cloth] *", places)

    # The text face is used only if it comes in time, so it might be in one page and not the other.
    table.page.add_init_script(SYSTEM_TYPE)
    table.start(game)
    table.page.reload()
    with_has = boxes()
    table.page.context.route("**/*.css", without_has)
    table.page.reload()
    assert boxes() == with_has
