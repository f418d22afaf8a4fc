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


def sentence(text: str) -> str:
    """Capitalise the first letter, and leave the rest alone."""
    return text[:1].upper() + text[1:]


def quoted(typed: object) -> str:
    """Echo a caller's input in a message, cut short and with control characters escaped."""
    shown = repr(typed)
    return shown if len(shown) <= 40 else shown[:39] + "…"


def addressed(text: str, name: str) -> str:
    """Retell a line to the player it names. The log's past tense leaves few verbs to mend."""
    for theirs, yours in (("'s", "your"), (" was", "you were"), ("", "you")):
        text = re.sub(rf"\b{name}{theirs}\b", yours, text)
    return re.sub(r"(^|[.!?] )you", r"\1You", text)
