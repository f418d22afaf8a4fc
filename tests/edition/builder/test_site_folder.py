"""A build removes only what an earlier build wrote, and never leaves half a site."""

import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import pytest

from edition.builder.site_folder import LIST, install, others_files, refuse_unless_ours
from edition.common.problems import EditionError
from edition.common.root import files_in

FIRST = {"index.html": "one", "old/deep/index.html": "old", "games/index.html": "games"}
SECOND = {"index.html": "two", "new/index.html": "new", "games/index.html": "games"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def held(folder):
    return {name: path.read_text() for name, path in files_in(folder).items() if name != LIST}


@pytest.fixture
def out(tmp_path):
    install(write(tmp_path / "first", FIRST), tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def second(tmp_path):
    return write(tmp_path / "second", SECOND)


def test_old_pages_go_and_other_peoples_files_stay(out, second):
    theirs = {"CNAME": "example.org", "games/thesis.docx": "years", ".git/HEAD": "main"}
    write(out, theirs)
    refuse_unless_ours(out)
    install(second, out)
    assert held(out) == SECOND | theirs
    assert not (out / "old").exists()
    assert others_files(out) == ["CNAME", "games/thesis.docx"]


def test_an_old_page_that_someone_has_changed_stays(out, second):
    write(out, {"old/deep/index.html": "my own"})
    install(second, out)
    assert held(out) == SECOND | {"old/deep/index.html": "my own"}


@pytest.mark.parametrize("theirs", ["new/index.html", "new", "new/index.html/notes.txt"])
def test_a_file_in_the_way_stops_the_build_before_it_changes_anything(out, second, theirs):
    write(out, {theirs: "mine"})
    with pytest.raises(EditionError, match=r"Move it away:\n.*new"):
        install(second, out)
    assert held(out) == FIRST | {theirs: "mine"}


def test_nothing_is_written_or_removed_through_a_link(out, second, tmp_path):
    elsewhere = Path(shutil.move(out / "old", tmp_path / "elsewhere"))
    (out / "old").symlink_to(elsewhere)
    (out / "new").symlink_to(elsewhere)
    with pytest.raises(EditionError, match="new"):
        install(second, out)
    (out / "new").unlink()
    with (out / LIST).open("a") as listed:
        listed.write(f"{sha256(b'old').hexdigest()}  ../elsewhere/deep/index.html\n")
    install(second, out)
    assert held(elsewhere) == {"deep/index.html": "old"}


def test_the_folder_itself_may_be_a_link(out, second, tmp_path):
    (tmp_path / "link").symlink_to(out)
    install(second, tmp_path / "link")
    assert (tmp_path / "link").is_symlink()
    assert held(out) == SECOND


def test_a_full_disk_leaves_the_last_site(out, second, monkeypatch):
    def copy(source, target):
        if "new" in source.parts:
            raise OSError("No space left on device")
        target.write_bytes(source.read_bytes())

    monkeypatch.setattr(shutil, "copyfile", copy)
    with pytest.raises(OSError, match="No space"):
        install(second, out)
    assert held(out) == FIRST


def test_ctrl_c_waits_until_every_file_is_in_place(out, second, monkeypatch):
    replace = Path.replace
    monkeypatch.setattr(
        Path, "replace", lambda *a: (signal.raise_signal(signal.SIGINT), replace(*a))
    )
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        install(second, out)
    signal.signal(signal.SIGINT, before)
    assert held(out) == SECOND


def test_of_builds_at_once_one_is_left_whole(out, tmp_path):
    builds = [{f"{page}/index.html": str(n) for page in range(n, 40)} for n in range(6)]
    drafts = [write(tmp_path / str(n), files) for n, files in enumerate(builds)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda draft: install(draft, out), drafts))
    assert held(out) in builds
