"""The cache loses what no build uses, and nothing that one does."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from edition.common import cache
from edition.common.cache import UNUSED_FOR, cached, fingerprint, lock, prune


@pytest.fixture
def store(tmp_path, monkeypatch):
    (folder := tmp_path / "cache").mkdir()
    monkeypatch.setattr(cache, "_cache", lambda: folder)
    monkeypatch.setattr(cache, "_asked_for", set())
    return folder


def fetch(name):
    return cached(name, fingerprint(name), lambda folder: (folder / "file").write_text(name))


def build(checkout, *names, purpose="site"):
    """As a new process would."""
    checkout.mkdir(exist_ok=True)
    cache._asked_for.clear()
    for name in names:
        fetch(name)
    prune(checkout, purpose)


def weeks_pass(store):
    for path in store.iterdir():
        os.utime(path, (0, time.time() - UNUSED_FOR - 60))


def held(store):
    return {path.name.partition("-")[0] for path in store.glob("*-*")} - {"in"}


def test_what_the_latest_build_did_without_goes_after_a_week(store, tmp_path):
    build(tmp_path / "a", "npm", "old")
    build(tmp_path / "a", "npm", "new")
    assert held(store) == {"npm", "old", "new"}
    (store / "draft-killed").mkdir()
    (store / "my-notes.txt").touch()
    weeks_pass(store)
    build(tmp_path / "a", "npm", "new")
    assert held(store) == {"npm", "new", "my"}


def test_another_checkout_keeps_its_own_until_it_is_gone(store, tmp_path):
    build(tmp_path / "a", "ours", purpose="preview")
    build(tmp_path / "b", "theirs")
    weeks_pass(store)
    build(tmp_path / "a", "book")
    assert held(store) == {"ours", "theirs", "book"}
    (tmp_path / "b").rmdir()
    build(tmp_path / "a", "book")
    assert held(store) == {"ours", "book"}


def test_a_running_build_keeps_what_it_has_been_given_or_is_checking(store, tmp_path):
    _, checking, _ = map(fetch, ["given", "checking", "unused"])
    weeks_pass(store)
    given = fetch("given")
    with lock(checking.name), ThreadPoolExecutor() as other:
        other.submit(build, tmp_path / "a").result()
    assert [(folder / "file").read_text() for folder in (given, checking)] == ["given", "checking"]
    assert held(store) == {"given", "checking"}


def test_a_damaged_record_does_not_stop_a_build(store, tmp_path):
    build(tmp_path / "b", "theirs")
    next(store.glob("in-use/*")).write_bytes(b'["\xff')
    weeks_pass(store)
    build(tmp_path / "a", "ours")
    assert held(store) == {"ours"}
