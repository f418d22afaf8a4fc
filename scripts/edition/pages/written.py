"""Completes the HTML of a page that is written in docs/."""

import re

from jinja2 import TemplateNotFound, UndefinedError
from markupsafe import Markup

from edition.common.problems import EditionError
from edition.pages.prose_html import page_html
from edition.pages.rendering import Renderer
from edition.sources.corpus import Corpus
from edition.sources.page_marks import PAGE_MARK, page_link

# <!-- edition: NAME --> stands for the template of that name.
INSERT = re.compile(r"<!--\s*edition:\s*(.*?)\s*-->")
LINK = re.compile(r'<a href="([^"]*)">(.*?)</a>', re.DOTALL)


def completed(html: str, address: str, corpus: Corpus, renderer: Renderer) -> str:
    def to_page(link: re.Match[str]) -> str:
        """Markdown has made an ordinary link of each page's mark."""
        words = Markup(link[2])
        mark = PAGE_MARK.fullmatch(f"[{words.striptags()}]({link[1]})")
        return page_html(words, corpus.reference(page_link(mark))) if mark else link[0]

    def inserted(name: re.Match[str]) -> str:
        try:
            return renderer.render(name[1], address)
        except (TemplateNotFound, UndefinedError) as error:
            page = corpus.written[address]
            why = "no such template" if isinstance(error, TemplateNotFound) else error
            message = f"“{name[1]}” cannot be put into this page: {why}."
            raise EditionError(page.fault(page.markdown.find(name[0]), message)) from None

    return INSERT.sub(inserted, LINK.sub(to_page, html))
