"""How a rule stands to the words beside it, for a reader to see at a glance."""

from itertools import chain
from typing import Literal, NamedTuple

from edition.sources.corpus import Corpus, GameEntry
from edition.sources.schema import Rule

GUESSES = {"conjecture", "emendation"}


class RuleStanding(NamedTuple):
    kind: Literal["stated", "borrowed", "conjectured"]
    # Empty for a rule that the game's own text states.
    words: str


def standing(rule: Rule, game: GameEntry, corpus: Corpus) -> RuleStanding:
    """A game that Holme only names has Cotton for its own text."""
    own = _name(game.data.rules_from.pages if game.data.rules_from else None, game, corpus)
    guesses = [cited for cited in rule.authority if cited in GUESSES]
    names = [_name(cited, game, corpus) for cited in rule.authority if cited not in GUESSES]
    if not guesses and set(names) == {own} and not rule.departs:
        return RuleStanding("stated", "")
    # Not with commas, since a source's name may have its own.
    words = " + ".join(dict.fromkeys([*names, *guesses]))
    words = words[0].upper() + words[1:] + (", departing from our text" if rule.departs else "")
    return RuleStanding("conjectured" if guesses else "borrowed", words)


def sources_of(game: GameEntry, corpus: Corpus) -> list[str]:
    """The keys of the other works that its rules and readings rest on."""
    data = game.data
    readings = (reading for crux in data.cruxes.values() for reading in crux.readings.values())
    grounds = [rule.authority for rule in data.rules.values()]
    grounds += [reading.authority for reading in readings]
    grounds += [penalty.authority for penalty in data.how_to_play.penalties]
    cited = chain(*grounds, data.see_also)
    return list(dict.fromkeys(key for name in cited if (key := name.split()[0]) in corpus.sources))


def _name(cited: str | None, game: GameEntry, corpus: Corpus) -> str:
    if cited is None or cited in {passage.id for passage in game.passages}:
        return game.sections[0].text.data.short
    if passage := corpus.passages.get(cited):
        return f"{passage.section.text.data.short} on {passage.section.heading}"
    source = corpus.sources[cited.split()[0]]
    return source.short + ("" if source.opened else " (second hand)")
