"""TEI's elements, and an editor's prose written in them."""

from collections.abc import Iterator

from lxml import etree
from lxml.builder import ElementMaker

from edition.sources.corpus import Corpus
from edition.sources.page_marks import PageLink
from edition.sources.prose import Paragraph, Piece, Stars, TermLink, parse

NAMESPACE = "http://www.tei-c.org/ns/1.0"
ID = "{http://www.w3.org/XML/1998/namespace}id"
OURS = "#edition"

tei = ElementMaker(namespace=NAMESPACE, nsmap={None: NAMESPACE})
Element = etree._Element


def paragraphs(prose: str, corpus: Corpus) -> list[Element]:
    return [tei.p(*_pieces(paragraph, corpus)) for paragraph in parse(prose)]


def inline(prose: str, corpus: Corpus) -> Iterator[Element | str]:
    for place, paragraph in enumerate(parse(prose)):
        yield from (" ", tei.lb()) if place else ()
        yield from _pieces(paragraph, corpus)


def _pieces(pieces: Paragraph, corpus: Corpus) -> list[Element | str]:
    return [_piece(piece, corpus) for piece in pieces]


def _piece(piece: Piece, corpus: Corpus) -> Element | str:
    match piece:
        case Stars(bold, within):
            return tei.hi(*_pieces(within, corpus), rend="bold" if bold else "italic")
        case TermLink(words, term):
            return tei.term(words, key=term)
        case PageLink(words):
            found = corpus.reference(piece)
            return tei.ref(words, target=found.url) if found else words
    return piece
