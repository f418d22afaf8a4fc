"""A passage as HTML: its own words, to the last space, with its terms linked."""

from collections.abc import Callable

from markupsafe import Markup

from edition.sources.corpus import Corpus
from edition.sources.glossary import Occurrence
from edition.sources.spelling import Change
from edition.sources.texts import Passage, Section, runs


def first_uses(corpus: Corpus, section: Section) -> set[tuple[str, int]]:
    """The passage and place at which the section first has each term."""
    first: dict[str, tuple[str, int]] = {}
    for passage in section.passages:
        for found in corpus.occurrences[passage.id]:
            first.setdefault(found.term, (passage.id, found.start))
    return set(first.values())


def passage_html(
    passage: Passage,
    terms: list[Occurrence],
    changes: list[Change],
    address_of: Callable[[str], str],
) -> Markup:
    """A word that modern spelling changes carries its other form, for the page to switch to."""

    def spelt(start: int, end: int) -> Markup:
        html = Markup()
        for text, change in runs(passage.words, changes, start, end):
            if change:
                kind = "emended" if change.emended else "modern"
                html += Markup('<span data-{}="{}">{}</span>').format(kind, change.modern, text)
            else:
                html += text
        return html

    def words(start: int, end: int) -> Markup:
        html, link = Markup(), Markup('<a class="term" data-term="{}" href="{}">{}</a>')
        for text, found in runs(passage.words, terms, start, end):
            inner = spelt(start, start + len(text))
            html += link.format(found.term, address_of(found.term), inner) if found else inner
            start += len(text)
        return html

    if passage.is_table:
        return _table(passage.words, words)
    # Each line of the source is a line here, and keeps the white space that follows it.
    lines: list[list[int]] = []
    start = 0
    for line in passage.words.splitlines(keepends=True):
        if line.strip() or not lines:
            lines.append([start, start])
        start = lines[-1][1] = start + len(line)
    if len(lines) == 1:
        return words(*lines[0])
    span = Markup('<span class="line" data-book="line">{}</span>')
    return Markup().join(span.format(words(*at)) for at in lines)


def _table(source: str, words: Callable[[int, int], Markup]) -> Markup:
    """The first line names the rows and the columns; the second heads the columns."""
    rows, start = [], 0
    lines = source.rstrip().split("\n")
    width = max(line.count("\t") for line in lines)
    for row, line in enumerate(lines):
        cells = []
        for column, cell in enumerate(line.split("\t")):
            last = (row, column) == (len(lines) - 1, line.count("\t"))
            end = len(source) if last else start + len(cell) + 1
            tag = "th" if cell and (row < 2 or column == 0) else "td"
            scope = "" if tag == "td" else f' scope="{"col" if row < 2 else "row"}"'
            span = f' colspan="{width}"' if (row, column) == (0, 1) else ""
            cells.append(f"<{tag}{scope}{span}>{words(start, end)}</{tag}>")
            start = end
        rows.append(f"<tr>{''.join(cells)}</tr>")
    return Markup(f'<table class="figures"><tbody>{"".join(rows)}</tbody></table>')
