"""What a reader sees on choosing modern spelling."""

from difflib import SequenceMatcher

import pytest

from edition.sources.openings import find_words
from edition.sources.schema import Note
from edition.sources.spelling import Speller
from edition.sources.texts import Passage, runs
from support.live import CORPUS

CHANGES = [(CORPUS.passages[name], c) for name, found in CORPUS.changes.items() for c in found]


def shown(passage, changes):
    return "".join(
        (f"[{change.modern}]" if change.emended else change.modern) if change else text
        for text, change in runs(passage.words, changes, 0, len(passage.words))
    )


@pytest.mark.parametrize(
    ("found", "read", "modern"),
    [
        ("one I", "one", "[one] two three"),
        ("I two", "two", "one [two] three"),
        ("one I two", "one two", "[one] two three"),
        ("I two three", "tree", "one [tree]"),
    ],
)
def test_a_word_struck_out_is_marked_on_its_neighbour(found, read, modern):
    note = Note(at="text-1", found=found, read=read)
    passage = Passage("text-1", 1, None, "one I two three", False, notes=[note])
    assert shown(passage, Speller({}).changes(passage)) == modern


def test_no_brackets_are_empty():
    assert [passage.id for passage, change in CHANGES if not change.modern.strip()] == []


def test_no_respelling_is_an_emendation_in_disguise():
    """A respelling keeps most of a word's letters, u and v being one letter, as are i, j and y."""

    def letters(word):
        return word.lower().translate(str.maketrans("vjy", "uii"))

    respelt = {(p.words[c.start : c.end], c.modern) for p, c in CHANGES if not c.emended}
    assert [pair for pair in respelt if not pair[1].isalpha() and pair[0] != pair[1]] == []
    assert [p for p in respelt if SequenceMatcher(None, *map(letters, p)).ratio() < 0.5] == []


def test_a_game_keeps_its_name():
    titles = [game.data.title for game in CORPUS.games.values()]
    titles += [game.title for game in CORPUS.named_games.values()]
    named = [(p, t) for p in CORPUS.passages.values() for t in titles if find_words(t, p.words)]
    assert {"Dubblets", "Cribbidge", "Ruffe and Honors", "French Ruffe"} <= {t for _, t in named}
    assert [(p.id, t) for p, t in named if t not in shown(p, CORPUS.changes[p.id])] == []


@pytest.mark.parametrize(
    ("passage", "modern"),
    [
        ("holme-billiards-18", "He that [after] both Balls"),
        ("holme-dubblets-3", "now doublets in this game"),
        ("holme-cribbidge-3", "or a purtaunte is 12"),
        ("holme-bone-ace-4", "wins all the [stakes]"),
        ("holme-lanterloo-3", "you are [Looed], and then must lay down to [stake]"),
        ("holme-lanterloo-4", "in his hand [Loos] all the rest"),
        ("holme-whisk-1", "the same to Ruffe, leaving out the honours"),
    ],
)
def test_passages_in_modern_spelling(passage, modern):
    assert modern in shown(CORPUS.passages[passage], CORPUS.changes[passage])
