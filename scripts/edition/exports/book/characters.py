"""Stops the build at a character that the book's type lacks, and finds where it was typed."""

import unicodedata
from collections.abc import Iterator, Mapping

from edition.common.problems import Problem, stop_on
from edition.exports.book.fonts import lacking
from edition.sources.corpus import Corpus

# These are only on the site.
_NOT_IN_THE_BOOK = ("sources/classes/", "sources/spellings/", "sources/aliases.yml")


def refuse_lacking(printed: Mapping[str, list[str]], corpus: Corpus) -> None:
    """`printed` has the words of each chapter, by its address."""
    missing = {
        text[at]: (address, text[max(at - 20, 0) : at + 20])
        for address, texts in printed.items()
        for text in texts
        for at in lacking(text)
    }
    if not missing:
        return
    typed = [found for found in _typed(corpus, set(printed)) if found[2] in missing]
    problems = [Problem(file, line, _message(character)) for file, line, character in typed]
    # What no editor typed is from a template or an engine.
    for character in missing.keys() - {character for _, _, character in typed}:
        address, near = missing[character]
        problems.append(Problem(address, 0, f"In “{near}”: {_message(character)}"))
    stop_on(problems)


def _typed(corpus: Corpus, addresses: set[str]) -> Iterator[tuple[str, int, str]]:
    for file in corpus.files.values():
        for _, text in () if file.name.startswith(_NOT_IN_THE_BOOK) else file.texts:
            yield from ((file.name, text.line_at(at), text[at]) for at in lacking(text))
    whole = {f"sources/{t.id}.txt": "".join(p.words for p in t.passages) for t in corpus.texts}
    whole |= dict(page for address, page in corpus.written.items() if address in addresses)
    for name, words in whole.items():
        yield from ((name, words.count("\n", 0, at) + 1, words[at]) for at in lacking(words))


def _message(character: str) -> str:
    named = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    shown = f"“{character}” ({named})" if character.isprintable() else f"the invisible {named}"
    advice = "Use another character, or add a font: see docs/manual/book.md#characters."
    return f"The book's type lacks {shown}. {advice}"
