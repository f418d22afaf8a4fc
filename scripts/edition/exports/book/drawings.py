"""The pages' drawings, made to stand alone: on a page they lean on its styles and its files."""

import re
from base64 import b64encode
from copy import deepcopy
from functools import cache
from pathlib import PurePosixPath

from lxml import etree
from lxml.html import HtmlElement

from edition.exports.book.fonts import printable
from edition.runtime.packages import CHESSMEN, artwork

INK = "#241c17"
FONTS = "EB Garamond, Noto Sans Symbols 2"


def drawing(inline: HtmlElement) -> dict[str, str]:
    svg = etree.fromstring(etree.tostring(deepcopy(inline), with_tail=False))
    # An HTML parser lowers the case of names.
    svg.set("viewBox", str(svg.attrib.pop("viewbox")))
    svg.set("color", INK)
    svg.set("font-family", FONTS)
    for part in svg.iter():
        part.attrib.pop("text-decoration", "")
        part.text = part.text and printable(part.text.replace("\n", " "))
        if part.tag == "image":
            part.set("href", _chessman(PurePosixPath(part.get("href", "")).name))
    if etree.QName(svg).namespace is None:
        svg.set("xmlns", "http://www.w3.org/2000/svg")
    described = printable(svg.get("aria-label", ""))
    return {"svg": etree.tostring(svg, encoding="unicode"), "alt": described}


def in_our_type(svg: str) -> str:
    return re.sub(r'font-family="[^"]*"', f'font-family="{FONTS}"', svg)


@cache
def _chessman(name: str) -> str:
    picture = artwork()[f"{CHESSMEN}/{name}"].read_bytes()
    return f"data:image/svg+xml;base64,{b64encode(picture).decode()}"
