import gc
import os
import shutil
import sys
from contextlib import chdir, suppress
from functools import partial
from itertools import groupby
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from edition.cli import main
from support.small_edition import assemble

ROOT = Path(__file__).parents[1]

# Where bytecode is forbidden, as in many containers, every process compiles the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Parsed pages are kept for the whole run, and the collector would search them again and again.
gc.set_threshold(100_000, 20, 100)

# A browser is many threads that wake one another, and each waking would interrupt the rest.
# Only Linux can be told not to, and not in every sandbox.
with suppress(AttributeError, OSError):
    os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# These go first, so that no process is left with a long test when the others have finished.
# One process takes them all, so together they must be well under its share of the run.
# The first needs no live site, and so has the other core while that is built.
LONGEST = (
    "tests/browser/worker/test_published.py::test_two_versions",
    "tests/browser/worker/test_offline.py::test_a_kept_edition",
    "tests/browser/worker/test_firefox.py",
    "tests/browser/worker/test_webkit.py",
    "tests/browser/test_every_game.py",
    "tests/browser/view/test_walk.py",
    "tests/browser/game/test_steps.py::test_without_a_browser[walk",
    "tests/browser/reading/test_axe.py::test_the_dialogs",
    "tests/edition/builder/test_installed.py",
)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since a browser test spends part of its time waiting."""
    return (yield) + 1


def _rank(item):
    return [*map(item.nodeid.startswith, LONGEST), True].index(True)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # A test that needs no browser fills the time that others spend waiting, so the two are mixed.
    place = {}
    for _, kind in groupby(items, lambda item: item.nodeid.startswith("tests/browser/")):
        kind = list(kind)
        for number, item in enumerate(kind):
            place.setdefault(item.path, number / len(kind))
    items.sort(key=lambda item: (_rank(item), place[item.path]))
    # Nothing that has been imported will become garbage.
    gc.freeze()


@pytest.fixture(scope="session")
def once(tmp_path_factory, worker_id):
    """Fills a folder once for all the processes of a run. No test may change it."""
    base = tmp_path_factory.getbasetemp()

    def once(name, fill):
        folder = (base if worker_id == "master" else base.parent) / name
        with FileLock(folder.with_suffix(".lock")):
            if not folder.with_suffix(".done").exists():
                shutil.rmtree(folder, ignore_errors=True)
                fill(folder)
                folder.with_suffix(".done").touch()
        return folder

    return once


def build(root, out):
    with chdir(root):
        assert main(["build", "--out", str(out)]) == 0


@pytest.fixture(scope="session")
def site(once):
    """The live edition, which nothing else builds."""
    return once("site", partial(build, ROOT))


@pytest.fixture(scope="session")
def small_edition(once):
    return once("small-edition", assemble)


@pytest.fixture(scope="session")
def small_site(once, small_edition):
    return once("small-site", partial(build, small_edition))


@pytest.fixture
def checkout(small_edition, tmp_path, monkeypatch):
    """A copy of the small edition to spoil, as the working folder."""
    shutil.copytree(small_edition, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path
