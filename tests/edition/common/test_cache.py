import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from edition.common.cache import cached, fingerprint
from edition.common.programs import run

WASM = b"\0asm" + bytes(range(256))


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    monkeypatch.setattr("edition.common.cache.user_cache_path", lambda *_, **__: tmp_path)

    def download(folder):
        fetch.times += 1
        (folder / "deep").mkdir()
        (folder / "deep/python.wasm").write_bytes(WASM)

    def fetch():
        return cached("runtime", "key", download) / "deep/python.wasm"

    fetch.times = 0
    return fetch


def test_what_is_whole_is_fetched_once_however_many_ask(fetch):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: fetch().read_bytes(), range(8))) == {WASM}
    assert fetch.times == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda wasm: wasm.write_bytes(WASM[:100]),
        lambda wasm: (
            wasm.with_name("new").write_bytes(WASM[::-1]),
            wasm.with_name("new").replace(wasm),
        ),
        lambda wasm: wasm.unlink(),
        # As version 0.1 left its cache, with no list to check it by.
        lambda wasm: wasm.parents[2].joinpath("runtime-key.sha256").unlink(),
        lambda wasm: wasm.parents[2].joinpath("runtime-key.sha256").write_bytes(b"\xff\0"),
    ],
    ids=["cut short", "altered", "gone", "unlisted", "list damaged"],
)
def test_what_is_spoilt_is_fetched_again(fetch, spoil):
    spoil(fetch())
    assert (fetch().read_bytes(), fetch.times) == (WASM, 2)


def test_an_interrupted_fetch_leaves_nothing(fetch, tmp_path):
    def interrupted(folder):
        (folder / "half").write_bytes(b"half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("runtime", "key", interrupted)
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]
    assert fetch().read_bytes() == WASM


def test_deno_cannot_fetch_again_from_a_copy_of_its_own(tmp_path):
    asked = "import os; print(os.environ['DENO_DIR'], end='')"
    assert not Path(run("ask", sys.executable, "-c", asked, folder=tmp_path)).exists()


def test_a_key_tells_apart_the_same_bytes_cut_in_other_places():
    assert fingerprint("ab", "c") != fingerprint("a", "bc")
