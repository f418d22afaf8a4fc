"""`scripts/test` installs the browsers itself, or says how to."""

import shutil
import sys

import pytest

from system_packages import hand_over_to_debians_python, provide


@pytest.fixture
def debian(monkeypatch, tmp_path):
    """A machine with no browser, whose apt-get only notes what it was asked."""
    noted, apt = tmp_path / "asked", tmp_path / "apt-get"
    apt.write_text(f'#!{shutil.which("sh")}\necho "$@" >> "{noted}"\n')
    apt.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return noted


def test_root_gets_the_missing_browsers_from_debian(debian, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    provide(["firefox-esr", "apt-get"], sys.executable)
    assert debian.read_text() == "update\ninstall --yes --no-install-recommends firefox-esr\n"


def test_anyone_else_is_given_the_exact_command(debian, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    wanted = "sudo apt-get update && sudo apt-get install --yes --no-install-recommends firefox-esr"
    with pytest.raises(SystemExit, match=wanted):
        provide(["firefox-esr"], sys.executable)
    assert not debian.exists()


def test_debians_python_takes_over_if_it_is_another_of_this_version(debian, monkeypatch, tmp_path):
    started = []
    monkeypatch.setattr("os.execv", lambda _, command: started.append(command))
    (tmp_path / "python3.1").touch()
    hand_over_to_debians_python(tmp_path)
    (python := tmp_path / f"python3.{sys.version_info.minor}").symlink_to(sys.executable)
    hand_over_to_debians_python(tmp_path)
    assert started == []
    python.unlink()
    python.touch()
    hand_over_to_debians_python(tmp_path)
    assert started == [[str(python), *sys.argv]]
