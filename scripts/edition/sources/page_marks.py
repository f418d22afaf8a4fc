"""How an editor says whose page is meant, in commentary and in docs/ alike.

`[pp. 92–93](cotton)` names a key of the bibliography. Other words give the page after the key, as
`[his chapter](cotton:90)`. With no key, as `[p. 12]()`, the page is of no book that is listed.
"""

import re
from typing import NamedTuple

_RANGE = r"[0-9]{1,4}(?:[–-][0-9]{1,4})?\b"
_KEY = r"[a-z0-9-]+"
PAGES = re.compile(rf"(?<![\w.])(?:p\.\s*{_RANGE}|pp\.\s*{_RANGE}(?:,\s+{_RANGE}(?! \w))*)")
PAGE_MARK = re.compile(
    rf"\[(?P<pages>pp?\.\s*[0-9]{{1,4}}\b[^\[\]]*)\]\((?P<whose>{_KEY})?\)"
    rf"|\[(?P<words>[^\[\]]+)\]\((?!tel:)(?P<key>{_KEY}):(?P<page>[0-9]{{1,4}})\)"
)


class PageLink(NamedTuple):
    words: str
    # Its key in the bibliography, if it has one.
    source: str
    # Of several, the first.
    page: int


def page_link(mark: re.Match[str]) -> PageLink:
    if mark["key"]:
        return PageLink(mark["words"], mark["key"], int(mark["page"]))
    return PageLink(mark["pages"], mark["whose"] or "", int(re.split(r"\D+", mark["pages"])[1]))


def unmarked(text: str) -> str:
    """With each page as a reader sees it."""
    return PAGE_MARK.sub(lambda mark: page_link(mark).words, text)
