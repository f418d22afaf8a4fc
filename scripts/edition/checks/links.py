"""Checks a built site: every link and anchor leads somewhere, and nothing loads from outside."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from urllib.parse import unquote, urlsplit

from lxml import etree, html

from edition.common.problems import Problem
from edition.common.root import files_in
from edition.sources.written import WrittenPage, address_of

LOADED = "//@src | //link[not(@rel='canonical')]/@href"
SCHEMES = ("http", "https", "mailto", "tel", "data")
# A link's target in Markdown: inline, as a reference, or in HTML.
_TYPED = re.compile(r"""(?:\]\(\s*<?|^ *\[.+\]: +|(?:href|src)=["'])([^\s)>"']+)""", re.MULTILINE)


def broken_links(
    site: Path, written: Mapping[str, WrittenPage], to_come: Iterable[str] = ()
) -> list[Problem]:
    """`to_come` has the addresses of any files that are made afterwards."""
    problems = []
    for name, link, fault in _faults(site, {*files_in(site), *to_come}):
        if page := written.get(name.removesuffix("index.html")):
            typed = [m for m in _TYPED.finditer(page.markdown) if _becomes(page, m[1], name, link)]
            places = [(found.start(1), found[1]) for found in typed] or [(-1, link)]
            problems += [page.fault(at, f"The link to {words} {fault}.") for at, words in places]
        else:
            problems.append(Problem(name, 0, f"The link to {link} {fault}."))
    return problems


def _faults(site: Path, files: set[str]) -> Iterator[tuple[str, str, str]]:
    # The 404 page is served at any address, so its links are absolute.
    names = sorted(name for name in files if name.endswith(".html") and name != "404.html")
    pages = {name: html.parse(site / name) for name in names}
    anchors = {name: set(page.xpath("//@id")) for name, page in pages.items()}
    for name in (name for name in files if name.endswith(".svg")):
        anchors[name] = set(etree.parse(site / name).xpath("//@id"))
    for name, page in pages.items():
        loaded = set(page.xpath(LOADED))
        for link in loaded | set(page.xpath("//a/@href")):
            url = urlsplit(link)
            if url.scheme and url.scheme not in SCHEMES:
                yield name, link, "is not like https://example.org/, page.md or cotton:91"
            elif url.scheme or url.netloc:
                if link in loaded and url.scheme != "data":
                    yield name, link, "is loaded from another host"
            elif (target := _target(name, unquote(url.path), files)) not in files:
                yield name, link, "leads nowhere"
            elif url.fragment and unquote(url.fragment) not in anchors.get(target, ()):
                yield name, link, "names no place on that page"


def _beside(file: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), path))


def _target(page: str, path: str, files: set[str]) -> str:
    if not path:
        return page
    target = _beside(page, path)
    return target if target in files else posixpath.normpath(f"{target}/index.html")


def _becomes(page: WrittenPage, typed: str, built: str, link: str) -> bool:
    """A link to a Markdown file is built as one to that page's folder."""
    (file, _, anchor), (folder, _, built_anchor) = typed.partition("#"), link.partition("#")
    if typed == link or not file.endswith(".md"):
        return typed == link
    meant = address_of(_beside(page.name.removeprefix("docs/"), file))
    return (posixpath.normpath(meant), anchor) == (_beside(built, folder), built_anchor)
