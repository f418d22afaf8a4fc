"""The three marks, and nothing else."""

import pytest

from edition.pages.prose_html import ProseHtml
from edition.sources.authority import authority
from edition.sources.prose import plain
from support.live import CORPUS

HTML = ProseHtml(CORPUS, str)
BOOK = "https://name.umdl.umich.edu/A34637.0001.001"
CHAPTER = "https://quod.lib.umich.edu/e/eebo/A34637.0001.001/1:{}?rgn=div{}&view=fulltext"


@pytest.mark.parametrize(
    "text",
    [
        "2*3 and 2*3*4, 2 * 3 * 4, (1)*(2)*(3)",
        "_under_ __scores__ and `ticks`",
        "Written \\above/ the line, \\*so",
        "1. First # no heading",
        "- no list, **** no rule, *never closed",
        "[a](b) [[unclosed] and\xa0this",
    ],
)
def test_what_is_no_mark_is_text(text):
    assert (HTML.inline(text), plain(text)) == (text, text)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*Wits Interpreter*, (*piques*)", "<em>Wits Interpreter</em>, (<em>piques</em>)"),
        ("**Bet (the *ruff*).** Go", "<strong>Bet (the <em>ruff</em>).</strong> Go"),
        ("**Say *vie***", "<strong>Say <em>vie</em></strong>"),
        ("***Both***", "<em><strong>Both</strong></em>"),
        ("*Pay 2*3 now*", "<em>Pay 2*3 now</em>"),
        (
            "**[[Tibs|tib]]**",
            '<strong><a class="term" data-term="tib" href="tib">Tibs</a></strong>',
        ),
        ("One\nline.\n\nTwo.", "One line. <br><br>Two."),
    ],
)
def test_marks(text, html):
    assert HTML.inline(text) == html


def test_stars_do_not_run_from_one_paragraph_into_the_next():
    assert HTML.paragraphs("*One.\n \nTwo.*\n") == "<p>*One.</p>\n<p>Two.*</p>"


@pytest.mark.parametrize(
    ("page", "url", "inferred"),
    [
        (25, CHAPTER.format(7, 1), False),
        (32, CHAPTER.format("7.1.1", 3), False),
        (95, CHAPTER.format(9.2, 2), True),
        (126, CHAPTER.format(9.9, 2), False),
        (150, CHAPTER.format(9.18, 2), False),
        (153, CHAPTER.format("9.20", 2), True),
        (54, BOOK, False),
    ],
)
def test_a_page_opens_its_chapter_or_else_the_book(page, url, inferred):
    cited = authority(f"cotton {page}", CORPUS)
    assert (cited.address, "inferred" in cited.title) == (url, inferred)
    assert f'href="{url}" title="{cited.title}"' in HTML.inline(f"[p. {page}](cotton)").unescape()
