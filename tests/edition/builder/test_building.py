"""The real commands, over a folder that holds a good site and its owner's files."""

import html
import re
import shutil
import signal
import subprocess
import sys

import pytest

from edition.builder.command import run_mkdocs
from edition.cli import main
from edition.common.digests import digests
from edition.common.problems import EditionError
from support.pages import edit, soup

WAIT = """import sys, time
def on_post_build(config):
    print("Waiting", file=sys.stderr, flush=True)
    while True:
        time.sleep(0.1)
"""


@pytest.fixture
def built(small_site, checkout):
    out = shutil.copytree(small_site, checkout / "site")
    (out / "CNAME").write_text("example.org")
    return out


def start(module):
    return subprocess.Popen(
        [sys.executable, "-m", module, "build"],
        stderr=subprocess.PIPE,
        encoding="utf-8",
        # A test run in the background would hand down a deaf ear to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def test_files_saved_on_windows_build_under_mkdocs_and_their_words_stay_text(checkout, built):
    hostile = "no <b>1688</b> </script> [x](javascript:x) &amp; 2*3 _a_ `b` \\above/"
    put = checkout / "sources/games/put.yml"
    edit(put, "The better cut deals.", hostile)
    edit(put, "label: Either player", "label: no")
    edit(put, "title: Put", 'title: <b>"Put"</b>')
    # And at the head of every long piece of prose in the edition.
    prose = re.compile(r"((?:says|means|evidence|comment|introduction|entry|credit): >-\n)( +)")
    for path in (checkout / "sources").rglob("*.*"):
        text = prose.sub(lambda m: f"{m[0]}{hostile}\n{m[2]}", path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    for name in ("about.md~", "about.md.bak", "~$about.md", "._about.md"):
        (checkout / "docs" / name).write_text("# A draft")
    run_mkdocs(["build", "--strict"], {})
    assert not list(built.glob("?*about*")) + list(built.glob("about.*"))
    page = soup(built, "games/put")
    assert page.select_one('[data-rule="put.first-dealer"] .says').text == hostile
    assert page.select_one("#crux-who-puts label").text == "no"
    assert page.h1.text == '<b>"Put"</b>'
    assert not [b for b in page.select("b") if b.text in ('"Put"', "1688")]
    shown = 0
    for path in [*built.rglob("*.html"), *built.rglob("*.tei.xml")]:
        text = path.read_text(encoding="utf-8")
        assert "<b>1688" not in text, path
        assert text.count("(javascript:x)") == text.count("2*3 _a_ `b` \\"), path
        shown += html.unescape(text).count(hostile)
    assert shown > 40
    assert (built / "CNAME").read_text() == "example.org"


@pytest.mark.parametrize("fault", ["a broken link", "a warning"])
def test_a_build_that_fails_at_its_very_end_leaves_the_last_site(checkout, built, capsys, fault):
    before = digests(built)
    link = "[Lost](#nowhere)" if fault == "a broken link" else ""
    (checkout / "docs/extra.md").write_text(f"# Extra\n\n{link}")
    if fault == "a warning":
        edit(
            checkout / "mkdocs.yml", "validation:\n", "validation:\n  nav: {omitted_files: warn}\n"
        )
    assert main(["build"]) == 1
    assert digests(built) == before
    if link:
        report = " ".join(capsys.readouterr().err.split())
        assert "docs/extra.md:3: The link to #nowhere names no place" in report


def test_ctrl_c_leaves_the_last_site_and_prints_no_traceback(checkout, built):
    before = digests(built)
    edit(checkout / "docs/about.md", "made up", "changed")
    # The build waits with its pages written, so that it cannot finish before it is stopped.
    (checkout / "wait.py").write_text(WAIT)
    edit(checkout / "mkdocs.yml", "\nplugins:", "\nhooks: [wait.py]\nplugins:")
    with start("edition") as build:
        next(line for line in build.stderr if line == "Waiting\n")
        build.send_signal(signal.SIGINT)
        assert "Traceback" not in build.stderr.read()
    assert build.returncode == 130
    assert digests(built) == before


@pytest.mark.parametrize("folder", ["mine", "docs", "sources", ".", "mkdocs.yml"])
def test_a_build_does_not_empty_a_folder_of_other_things(checkout, capsys, folder):
    (checkout / "mine").mkdir()
    (checkout / "mine" / "thesis.txt").write_text("years of work")
    before = digests(checkout)
    assert main(["build", "--out", folder]) == 1
    assert "Name a new folder" in capsys.readouterr().err
    assert digests(checkout) == before


def test_mike_is_not_let_publish_what_no_build_wrote(built, capsys):
    with pytest.raises(EditionError):
        run_mkdocs(["build"], {"MIKE_DOCS_VERSION": "1"})
    assert "CNAME would be published too" in " ".join(capsys.readouterr().err.split())
    assert (built / "CNAME").exists()


def test_an_address_on_the_command_line_overrides_the_setting(checkout):
    edit(checkout / "sources/edition.yml", "address:", "address: https://example.org/set/")
    assert main(["build", "--site-url", "https://example.org/given/"]) == 0
    tag = soup(checkout / "site", "about").select_one("[name=citation_public_url]")
    assert tag["content"].startswith("https://example.org/given/")


def test_an_impossible_port_is_refused(capsys):
    assert main(["serve", "--port", "99999"]) == 1
    assert "1 to 65535" in capsys.readouterr().err
