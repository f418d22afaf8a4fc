import io
import json

import pytest

import playable
from playable.cli import main


def test_list_gives_every_game(capsys):
    assert main(["list", "--json"]) == 0
    assert [game["id"] for game in json.loads(capsys.readouterr().out)] == playable.games()


def test_a_game_is_played_saved_and_replayed(capsys, monkeypatch, tmp_path):
    saved = tmp_path / "game.json"
    monkeypatch.setattr("sys.stdin", io.StringIO("nonsense\nhint\n" + "auto\n" * 100))
    assert main(["play", "gleek", "--seed", "1", "--option", "deals=1", "--save", str(saved)]) == 0
    played = capsys.readouterr().out
    assert "'nonsense' is not a move here" in played
    assert "[gleek.twenty-two]" in played

    # As Notepad would save it again.
    saved.write_text(saved.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert main(["replay", str(saved), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["events"][-1]["text"] in played
    assert main(["play", "gleek", "--save", str(saved)]) == 2
    assert saved.stat().st_size


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "poker"], "no game 'poker'"),
        (["play", "whist", "--players", "3"], "for 4 players"),
        (["play", "whist", "--seat", "4"], "no seat 4"),
        (["play", "whist", "--reading", "honours=some"], "no reading 'some'"),
        (["replay", "no-such-file"], "no-such-file"),
    ],
)
def test_a_mistake_gets_one_line(capsys, arguments, message):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_suit_signs_can_be_written_to_a_pipe_in_any_code_page(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr("sys.stdout", pipe)
    assert main(["reckon", "noddy", "KS QH 5D", "--turned", "5C"]) == 0
    assert "♠" in pipe.buffer.getvalue().decode()
