"""What is cited must exist: a passage, a source, or pages that the source has."""

import re
from collections.abc import Sequence

from edition.common.problems import unknown
from edition.sources.authority import authority
from edition.sources.bibliography import Source
from edition.sources.corpus import Corpus
from edition.sources.datafile import DataFile
from edition.sources.relations import page_range

_FORM = " A page is cited like this: cotton 95"


def check_cited(corpus: Corpus, cited: list[str], file: DataFile) -> None:
    for name in cited:
        if authority(name, corpus) is None:
            known = [*corpus.passages, *corpus.sources, "conjecture", "emendation"]
            several = len(set(re.split("[; ]+", name)) & set(known)) > 1
            advice = " Put a comma between two." if several else _FORM * (" " in name)
            file.fault(name, unknown("passage or source", name, known) + advice)
        elif any(map(str.isdigit, pages := name.partition(" ")[2])):
            check_pages(corpus.sources[name.partition(" ")[0]], pages, name, file)


def check_pages(source: Source, pages: str, typed: str, file: DataFile) -> None:
    if fault := lacks_pages(source, typed, page_range(pages)):
        file.fault(typed, f"{fault} Give pages by their numbers alone, in full: 95, or 92-93.")


def lacks_pages(source: Source, typed: str, pages: Sequence[int]) -> str:
    """Otherwise the link would open the whole book, and the index by page would leave it out."""
    known = {page for each in source.chapters for page in range(each.first, each.last + 1)}
    if not known or (pages and known.issuperset(pages)):
        return ""
    return f"“{typed}” is not within {source.short}'s chapters, as they are listed."
