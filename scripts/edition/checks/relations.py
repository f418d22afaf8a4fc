"""Every passage of Holme's own must be classed against Cotton, and measured."""

from edition.checks.citing import check_pages
from edition.common.problems import Problem, unknown
from edition.sources.corpus import Corpus
from edition.sources.relations import OVERLAP_FILE, RELATIONS_FILE, SECOND_FILE


def check_relations(corpus: Corpus) -> None:
    holmes = [
        passage.id
        for text in corpus.texts
        if text.id == "holme"
        for passage in text.passages
        # The transcriber's preface has another author.
        if passage.section.work.author == text.data.work.author
    ]
    for name in holmes:
        if name not in corpus.relations:
            message = f"{name} has no relation to Cotton. Class it here."
            corpus.problems.append(Problem(RELATIONS_FILE, 0, message))
        if name not in corpus.overlaps:
            message = f"{name} has not been measured. Run: edition overlap COTTON"
            corpus.problems.append(Problem(OVERLAP_FILE, 0, message))
    for file, names in (RELATIONS_FILE, corpus.relations), (SECOND_FILE, corpus.second_labels):
        for name in (name for name in names if name not in holmes):
            corpus.files[file].fault(name, unknown("passage of Holme's own", name, holmes))
    _check_pages(corpus)


def _check_pages(corpus: Corpus) -> None:
    for name, given in corpus.relations.items():
        file = corpus.files[RELATIONS_FILE]
        if given.relation == "own" and given.pages:
            file.fault(given.pages, "A passage that is Holme's own has no pages.")
        if given.relation != "own" and not given.pages:
            file.fault(name, f"{name} is {given.relation}, so it needs Cotton's `pages`.")
        for cited in given.pages:
            check_pages(corpus.sources["cotton"], cited, cited, file)
