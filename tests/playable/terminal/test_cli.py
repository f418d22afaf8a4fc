import io
import json
import os
import subprocess
import sys

import pytest

import playable
from playable.core.sharing import saved_file
from playable.terminal.cli import main
from playable.terminal.playing import play_at_terminal
from support.playing import play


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


@pytest.mark.parametrize(
    "typed",
    [
        ["--turned", "6C", "4H 5S 6D"],
        ["4h,", "5s,", "6d", "--turned", "6c"],
        ["4 ♥ 5 ♠, 6 d", "--turned", "6 C"],
        ["4H;", "5S;", "6D", "--turned", "6♣"],
    ],
)
def test_a_hand_is_reckoned_however_it_is_typed(capsys, typed):
    assert main(["reckon", "cribbidge", *typed]) == 0
    # Two fifteens, a pair, and two runs of three at two each.
    assert "The hand scores 10." in capsys.readouterr().out


def test_a_file_saved_again_as_ansi_replays(capsys, tmp_path):
    three_aces = "AS KS 9S QS AH KH 9H QH AD KD 9D QD 8S"
    game = playable.new_game("bouillotte", deck=three_aces, readings={"blind-raise": "none"})
    for move in "bet", "drop", "drop", "drop":
        game.play(move)
    saved = tmp_path / "game.json"
    saved.write_text(saved_file(game), encoding="cp1252")
    assert main(["replay", str(saved)]) == 0
    assert "for a brélan" in capsys.readouterr().out


def test_the_terminal_shows_what_is_noted_beside_each_seat(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    assert main(["play", "billiards", "--level", "Novice"]) == 0
    assert "Ben: red, not passed" in capsys.readouterr().out


def test_the_terminal_shows_the_men_where_a_game_has_no_written_position(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    assert main(["play", "dubblets", "--seed", "1"]) == 0
    assert "Anne's men 1:2 2:2 3:2 4:3 5:3 6:3" in capsys.readouterr().out


def test_a_game_may_be_named_with_spaces():
    assert playable.new_game("Post and Paire").rules.id == "post-and-paire"


def test_an_interrupted_game_is_saved(monkeypatch, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("playable.terminal.playing.choose", interrupt)
    saved = tmp_path / "game.json"
    assert main(["play", "billiards", "--seat", "1", "--save", str(saved)]) == 130
    assert main(["replay", str(saved)]) == 0


def test_the_file_holds_every_move_whenever_a_person_is_asked(monkeypatch, tmp_path):
    saved, moves = tmp_path / "game.json", []

    def answer(_):
        moves.append(len(playable.replay(saved.read_text(encoding="utf-8")).turns))
        assert list(tmp_path.iterdir()) == [saved]
        return "quit" if len(moves) == 4 else "auto"

    monkeypatch.setattr("builtins.input", answer)
    assert main(["play", "whist", "--seed", "1", "--level", "novice", "--save", str(saved)]) == 0
    assert [made // 4 for made in moves] == [0, 1, 2, 3]


def test_a_save_that_fails_leaves_the_last_one_whole(capsys, monkeypatch, tmp_path):
    def fill_the_disk(_):
        raise OSError("No space left on device")

    def answer(_):
        monkeypatch.setattr("playable.terminal.saving.saved_file", fill_the_disk)
        return "auto"

    monkeypatch.setattr("builtins.input", answer)
    saved = tmp_path / "game.json"
    assert main(["play", "put", "--save", str(saved)]) == 2
    assert "No space left" in capsys.readouterr().err
    assert (main(["replay", str(saved)]), list(tmp_path.iterdir())) == (0, [saved])


@pytest.mark.parametrize(
    ("module", "argument"), [("playable.terminal.cli", "list"), ("edition.cli", "--help")]
)
def test_a_closed_pipe_prints_nothing(module, argument):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-c", f"from {module} import main; exit(main())", argument]
    with os.fdopen(writer, "wb") as pipe:
        assert subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE).stderr == b""


def test_the_terminal_shows_the_hand_and_what_each_move_means_but_no_cards_put_away(
    capsys, monkeypatch
):
    game = playable.new_game("gleek", deck=["AS"])
    play(game, "bid 12", "pass", "pass")
    while "vie" not in game.legal_moves():
        game.play(game.legal_moves()[0])
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    play_at_terminal(game, 0, "novice")
    shown = capsys.readouterr().out.splitlines()
    (hand,) = (line.split()[2:] for line in shown if line.startswith("  Anne's"))
    assert sorted(hand) == sorted(game.table.hand(0))
    assert "    vie: Bet 4" in shown
