"""The rooms of the scripts under docs/assets/, as docs/manual/building.md describes them."""

import posixpath
import re
from pathlib import Path

import pytest

ASSETS = Path(__file__).parents[1] / "docs/assets"
# What each room may import besides itself and common/. A room takes in the folders below it, and
# a script is in the longest name that it starts with.
ROOMS = {
    "common": [],
    "cite": [],
    "offline": [],
    "reading": ["cite", "offline"],
    "teach": [],
    "reckoner": ["table/view", "table/worker"],
    "table": ["table/game", "table/view", "table/worker"],
    "table/worker": [],
    "table/game": [],
    "table/view": ["cite", "table/game", "table/worker"],
    "table/parts": ["table/view"],
}
# The folders of table/view/. The few files beside them join them up.
IN_VIEW = {"aside", "cloth", "dialogs", "input"}
# What table/game/ must be handed, if it needs it at all.
NOT_FOR_THE_GAME = [
    *("document", "window", "globalThis", "location", "history", "navigator"),
    *("localStorage", "sessionStorage"),
    *("setTimeout", "setInterval", "requestAnimationFrame", "performance", "Date"),
]
# Nor may it import these.
OF_THE_PAGE = {"common/dialog.js", "common/dom.js", "common/site.js"}

COMMENT = re.compile(r"/\*.*?\*/|(?<!\S)//[^\n]*", re.DOTALL)
CODE = {
    path.relative_to(ASSETS).as_posix(): COMMENT.sub("", path.read_text(encoding="utf-8"))
    for path in sorted(ASSETS.rglob("*.js"))
}
IMPORTS = {
    script: {
        posixpath.normpath(f"{script}/../{name}")
        for name in re.findall(r'(?:\bfrom |\bimport[ (])"(\.[^"]+)"', code)
    }
    for script, code in CODE.items()
}
GAME = [script for script in CODE if script.startswith("table/game/")]


def room_of(script):
    return max((room for room in ROOMS if script.startswith(f"{room}/")), key=len, default=None)


def test_every_script_is_in_a_room_and_every_room_has_a_script():
    assert [script for script in CODE if not room_of(script)] == []
    assert set(map(room_of, CODE)) == set(ROOMS)


def test_a_room_imports_only_the_rooms_that_it_may():
    against = [
        (script, other)
        for script, imported in IMPORTS.items()
        for other in imported
        if room_of(other) not in ("common", room_of(script), *ROOMS[room_of(script)])
    ]
    assert against == []


def test_the_view_is_grouped_by_what_a_player_sees():
    assert {path.name for path in (ASSETS / "table/view").iterdir() if path.is_dir()} == IN_VIEW


@pytest.mark.parametrize("name", NOT_FOR_THE_GAME)
def test_the_game_has_no_page_and_no_clock_of_its_own(name):
    # Not as a field of something else, nor as a word of a message.
    used = re.compile(rf"(?<![\w.#]){re.escape(name)}\b(?!:)")
    unquoted = {script: re.sub(r'"[^"\n]*"', "", CODE[script]) for script in GAME}
    assert [script for script, code in unquoted.items() if used.search(code)] == []


def test_the_game_takes_nothing_of_the_page_from_common():
    assert set(CODE) >= OF_THE_PAGE
    assert [script for script in GAME if IMPORTS[script] & OF_THE_PAGE] == []
