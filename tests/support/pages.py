"""Reading built pages, and spoiling source files."""

from functools import cache

from bs4 import BeautifulSoup


@cache
def soup(site, address):
    return BeautifulSoup((site / address / "index.html").read_text(encoding="utf-8"), "lxml")


def edit(path, old, new):
    """Replace the first `old`, and return the number of its line."""
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1
