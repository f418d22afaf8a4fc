"""The live edition. An editor may reword any of it, so tests take its words from here."""

import re
from pathlib import Path

from edition.sources.corpus import Corpus
from edition.sources.prose import plain
from edition.sources.sheet import Sheet

ROOT = Path(__file__).parents[2]
# Read once for a whole run. No test may change it.
CORPUS = Corpus(ROOT)


def title_of(address):
    """Of a page that is written in docs/."""
    return re.search(r"^# (.+)", CORPUS.written[address].markdown, re.MULTILINE)[1]


def reading(game, crux, name):
    return CORPUS.games[game].data.cruxes[crux].readings[name]


def steps_in(game, readings):
    """The paragraphs of How to play's steps, as a reader sees them."""
    sheet = Sheet(CORPUS.games[game], readings)
    steps = filter(sheet.has, sheet.how.steps)
    return [plain(block.words) for step in steps for block in sheet.blocks(step.says)]


def scoring_in(game, readings):
    sheet = Sheet(CORPUS.games[game], readings)
    return [tuple(map(plain, found)) for row in sheet.how.scoring if (found := sheet.score(row))]


def changed_by(readings, words_in, game):
    """The first of these words that the readings take away, and the first that they bring."""
    usual, rival = words_in(game, {}), words_in(game, readings)
    return next(w for w in usual if w not in rival), next(w for w in rival if w not in usual)


def figures_in(words):
    """Its numbers and fractions, which are facts however a sentence is put."""
    return set(re.findall(r"\d+(?:/\d+)?", words))
