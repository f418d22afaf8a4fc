"""Names for the seats, and the small grammar of the log."""

import re
from collections.abc import Iterable

# Alphabetical, so that the names give the order of play.
NAMES = ("Anne", "Ben", "Cicely", "Davy", "Ellen", "Frank", "Grace", "Hugh", "Isabel", "John")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least} to {most}"


def sentence(text: str) -> str:
    """Capitalise the first letter, and leave the rest alone."""
    return text[:1].upper() + text[1:]


def quoted(typed: object) -> str:
    """Echo a caller's input in a message, cut short and with control characters escaped."""
    shown = repr(typed)
    return shown if len(shown) <= 40 else shown[:39] + "…"


def addressed(text: str, name: str) -> str:
    """Retell a line to the player it names, making the verbs agree."""
    sentences = re.split(r"(?<=[.!?] )", text)
    return "".join(_addressed(each, name) if name in each else each for each in sentences)


# The verbs whose form changes. The log's past tense leaves few.
_FOR_YOU = {"was": "were", "is": "are", "has": "have", "does": "do"}
_VERB = rf"(?:(?:also|then|still|now|never) )?({'|'.join(_FOR_YOU)})\b"
_JOIN = r"(?:and|but|or|so|then|yet) "


def _addressed(text: str, name: str) -> str:
    """A clause with no subject of its own, such as “and was out”, has that of the one before."""
    clauses, theirs = [], False
    for clause in re.split(rf"(?<=[,:;] )|(?<= )(?={_JOIN})", text):
        bare = re.sub(rf"^(?:{_JOIN})+", "", clause)
        own_verb = re.match(_VERB, bare)
        if re.match(rf"{name}\b(?!['’]s)", bare):
            theirs = True
        elif not own_verb and re.match(rf"(?!which|who).*\b{_VERB}|(?:{'|'.join(NAMES)}) ", bare):
            theirs = False
        lead = f"^(?:{_JOIN})*|" if theirs and own_verb else ""
        clauses.append(re.sub(rf"(?:{lead}\b{name} ){_VERB}", _agreeing, clause))
    retold = re.sub(rf"\b{name}['’]s\b", "your", "".join(clauses))
    return sentence(re.sub(rf"\b{name}\b", "you", retold))


def _agreeing(found: re.Match[str]) -> str:
    return found[0].removesuffix(found[1]) + _FOR_YOU[found[1]]
