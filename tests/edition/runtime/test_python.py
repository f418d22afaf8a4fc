"""Each page is sent only its own game, and that is enough."""

import json
import subprocess
import sys

import playable
from edition.runtime.imports import Imports
from edition.runtime.python import engine_sources, share_out
from playable.reckoner import form_of

# With no game's files in sight but its own, as in the Worker.
PLAY_ALONE = """
import json, sys
for game, folder in json.load(sys.stdin).items():
    sys.path.insert(0, folder)
    import playable.browser.handler
    assert playable.__file__.startswith(folder)
    played = playable.new_game(game, seed=1)
    move = playable.choose(played.view(played.to_act), "novice")
    form = playable.reckoner.form_of(game)
    print(json.dumps([game, move, form is not None]))
    for name in [name for name in sys.modules if name.split(".")[0] == "playable"]:
        del sys.modules[name]
    sys.path.pop(0)
"""


def test_imports_are_followed_through_modules_and_their_packages():
    sources = {
        "p/__init__.py": b"import re",
        "p/a.py": b"def f():\n    from p.inner import b",
        "p/inner/__init__.py": b"",
        "p/inner/b.py": b"from collections.abc import Mapping",
        "p/unused.py": b'"""\nimport ssl\n"""',
    }
    imports = Imports(sources)
    assert imports.needed_by(["p.a"]) == set(sources) - {"p/unused.py"}
    assert imports.from_the_library() == ["collections.abc", "re"]


def test_each_game_plays_from_its_own_share(tmp_path):
    sources = engine_sources()
    common, own = share_out(sources)
    assert [game for game in own if "playable/cards/gleek/vying.py" in own[game]] == ["gleek"]
    assert [name for name in common if "/common/" in name and "reckoner" not in name] == []
    folders, expected = {}, []
    for game in playable.games():
        for name in common | own[game]:
            (tmp_path / game / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / game / name).write_bytes(sources[name])
        folders[game] = str(tmp_path / game)
        played = playable.new_game(game, seed=1)
        move = playable.choose(played.view(played.to_act), "novice")
        expected.append([game, move, form_of(game) is not None])
    command = [sys.executable, "-B", "-c", PLAY_ALONE]
    said = subprocess.check_output(command, input=json.dumps(folders), encoding="utf-8")
    assert [json.loads(line) for line in said.splitlines()] == expected


def test_a_runtime_files_address_changes_with_its_contents(site):
    # Browsers are told to trust their cached copies of these for ever.
    files = list(site.glob("runtime/*/*.bin"))
    assert len({file.parent for file in files}) == len({file.read_bytes() for file in files}) > 1
