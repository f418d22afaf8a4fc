import json
import sys
from zipfile import ZipFile

from support.live import ROOT
from support.publishing import run

# What the live edition has and the small one lacks, such as boards, is all in these.
MADE_AGAIN = """
import json, sys
from pathlib import Path
from edition.exports.downloads import downloads
from edition.pages.choosing import pictures
from edition.pages.rendering import Renderer
from edition.pages.site import pages
from edition.runtime.python import build_runtime
from edition.sources.citation import imprint
from edition.sources.corpus import Corpus
corpus = Corpus(Path(sys.argv[1]))
about = imprint(corpus.settings)
made = {name: data.decode() for name, data in (downloads(corpus, about) | pictures(corpus)).items()}
for page in pages(corpus, Renderer(corpus, about), build_runtime().manifest):
    made[f"{page.address}index.html"] = page.html
print(json.dumps(made))
"""


def test_a_release_repeats_to_the_byte(checkout, tmp_path_factory):
    archives = []
    for seed in ("1", "2"):
        out = tmp_path_factory.mktemp("release")
        done = run("edition", "release", "--out", out, PYTHONHASHSEED=seed)
        assert done.returncode == 0, done.stderr
        archives += out.iterdir()
    assert archives[0].read_bytes() == archives[1].read_bytes()
    names = {name.partition("/")[2] for name in ZipFile(archives[0]).namelist()}
    assert {"README.txt", "games/put/index.html", "downloads/edition.json"} <= names
    assert any(name.endswith("/wasm.bin") for name in names)
    assert {"licences/pyodide.txt", "downloads/tib-and-tom-source.zip"} <= names


def test_another_process_makes_the_live_pages_and_downloads_the_same(site):
    done = run(sys.executable, "-c", MADE_AGAIN, ROOT, PYTHONHASHSEED="1")
    assert done.returncode == 0, done.stderr
    made = json.loads(done.stdout)
    assert {"games/chess/index.html", "games/irish/picture.svg"} <= set(made)
    assert [name for name in made if made[name].encode() not in (site / name).read_bytes()] == []
