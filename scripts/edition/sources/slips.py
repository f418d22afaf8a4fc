"""Finds the slip behind a fault in YAML, by mending nearby lines until the file can be read.

A parser notices a wrong indentation or a missing space only later, and as something else.
"""

import re
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from edition.common.problems import Problem
from edition.sources.plain_yaml import PlainYaml

# How many lines may lie between a slip and the place where it is noticed.
NEAR = 3
# How many lines must lie between two slips for them to be told apart.
APART = 10
_NAME = r"[\w.-]+"
_FIELD = re.compile(rf" *(?:- +)?({_NAME}):")
_NO_SPACE = re.compile(rf"(?:^ *(?:- +)?(?:[\w.-]+ )*|[{{,] *)({_NAME}):(?=[^\s/])")
_NO_COLON = re.compile(rf"^( *(?:- +)?({_NAME}))(?: *[=;])?(?= |$)")
_SENTENCE_END = re.compile(r"""[.?!][”"')*]*\s*$""")


class Parsed(NamedTuple):
    yaml: PlainYaml
    # Those of the YAML, or else those of the schema.
    problems: list[Problem]


class Mend(NamedTuple):
    line: int
    # What stands instead of that line and those after it.
    lines: list[str]
    message: str


def diagnosed(
    text: str, first: Parsed, attempt: Callable[[str], Parsed], fields: Collection[str]
) -> list[Problem]:
    """The problems, with a slip in the place of those that go when it is mended."""
    lines, known = text.split("\n"), first.problems
    best: tuple[tuple[bool, int, int], list[Problem]] | None = None
    for mend in _mends(lines, first, fields):
        mended = [*lines]
        mended[mend.line - 1 : mend.line - 1 + len(mend.lines)] = mend.lines
        tried = attempt("\n".join(mended))
        if not _helps(mend, first, tried):
            continue
        # What is noticed only now may be another slip, which is found once this one is mended.
        left = [problem for problem in tried.problems if problem in known]
        # Where either of two lines could be moved to suit the other, the tidier file is meant.
        rank = bool(tried.yaml.problems), len(tried.problems), len(set(_out_of_step(mended)))
        if best is None or rank < best[0]:
            best = rank, [Problem(first.yaml.name, mend.line, mend.message), *left]
        if not any(rank):
            break
    return best[1] if best else known


def _helps(mend: Mend, first: Parsed, tried: Parsed) -> bool:
    names = {key.line for key in tried.yaml.keys.values()}
    # Anything can be read once it is part of the text above.
    if _FIELD.match(mend.lines[0]) and mend.line not in names:
        return False
    if not first.yaml.problems:
        return set(tried.problems) < set(first.problems)
    # Another slip may remain, but not so near that this mend could be its cause.
    noticed = first.problems[0].line
    start, end = min(mend.line, noticed), max(mend.line + len(mend.lines), noticed)
    return not any(start - APART < problem.line < end + APART for problem in tried.problems)


def _suspects(lines: list[str], first: Parsed) -> list[int]:
    typed = [n for n, line in enumerate(lines, 1) if re.match(r" *[^\s#`<=>]", line)]
    suspects: list[int] = []
    for noticed in sorted({problem.line for problem in first.problems})[:NEAR]:
        suspects += [n for n in typed if n <= noticed][::-1][: NEAR + 1]
        suspects += [n for n in typed if n > noticed][:1]
        suspects += [n for n in _out_of_step(lines) if n < noticed][-2:]
        # What holds it may be the line that is out of place.
        above = (n for n in typed[::-1] if n < noticed <= len(lines))
        suspects += [n for n in above if _depth(lines[n - 1]) < _depth(lines[noticed - 1])][:1]
    return list(dict.fromkeys([*suspects, *(line for line, _ in _fields_in_text(first.yaml))]))


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _out_of_step(lines: list[str]) -> Iterator[int]:
    """The lines that are not set in by steps of two spaces."""
    typed = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    for (_, above), (number, line) in pairwise([(0, ""), *typed]):
        deepest = len(above) - len(above.lstrip(" -")) + 2
        held = above.endswith(":") or (above.endswith(">-") and ":" in above)
        if _depth(line) % 2 or _depth(line) > deepest or (held and _depth(line) < deepest):
            yield number


def _mends(lines: list[str], first: Parsed, fields: Collection[str]) -> Iterator[Mend]:
    """The smallest first."""
    suspects = _suspects(lines, first)
    for number in suspects:
        for line, message in _retyped(lines[number - 1], fields):
            yield Mend(number, [line], message)
    for number in suspects:
        yield from _moved(lines, number, 0)
    for number in suspects:
        if _FIELD.match(line := lines[number - 1]):
            for lead in (_depth(line) - 2, _depth(line)):
                item = f"{' ' * lead}- {line.lstrip()}"
                yield Mend(number, [item], "This begins an item, so needs “- ” first.")
    for number in suspects:
        depth, rest = _depth(lines[number - 1]), lines[number:]
        # With what it holds, with the rest of its level, or with all up to where it was noticed.
        counts = {_until(depth + 1, rest), _until(depth, rest), first.problems[0].line - number - 1}
        for count in sorted(each for each in counts if 0 < each <= _until(depth, rest)):
            yield from _moved(lines, number, count)


def _retyped(line: str, fields: Collection[str]) -> Iterator[tuple[str, str]]:
    for found in _NO_SPACE.finditer(line):
        yield f"{line[: found.end()]} {line[found.end() :]}", _no_space(found[1])
    if dash := re.match(r"( *)[-–—•*] ?(?=\S)", line):
        yield f"{dash[1]}- {line[dash.end() :]}", "An item begins with a hyphen and a space: “- ”."
    if field := _FIELD.match(line):
        name = field[1]
        for meant in () if name in fields else get_close_matches(name.lower(), fields):
            message = f"There is no such field as “{name}”. Did you mean “{meant}”?"
            yield line.replace(name, meant, 1), message
    elif bare := _NO_COLON.match(line):
        yield f"{bare[1]}:{line[bare.end() :]}", f"“{bare[2]}” needs a colon after it."


def _no_space(name: str) -> str:
    return f"There is no space after the colon in “{name}:”. Put one there."


def _until(outer: int, lines: list[str]) -> int:
    return next((n for n, s in enumerate(lines) if s.strip() and _depth(s) < outer), len(lines))


def _moved(lines: list[str], number: int, followers: int) -> Iterator[Mend]:
    block, depth = lines[number - 1 : number + followers], _depth(lines[number - 1])
    last = number + "\n".join(block).rstrip().count("\n")
    also = f" Move the lines as far as {last} with it." if last > number else ""
    near = {_depth(line) for line in lines[max(number - 40, 0) : number + NEAR] if line.strip()}
    depths = {0, *near, *(each + 2 for each in near)} - {depth}
    for new in sorted(depths, key=lambda new: (new not in near, abs(new - depth))):
        wanted = f"this line should begin with {new} spaces, not {depth}"
        moved = [" " * new + line[depth:] for line in block]
        yield Mend(number, moved, f"The indentation is wrong: {wanted}.{also}")


def _fields_in_text(yaml: PlainYaml) -> Iterator[tuple[int, re.Match[str]]]:
    for text in yaml.texts.values():
        for line, typed in enumerate(text.typed, text.line):
            if field := _FIELD.match(typed):
                yield line, field


def swallowed(text: str, yaml: PlainYaml, fields: Collection[str]) -> Iterator[Problem]:
    """Fields that a slip has made into words, in a file that can otherwise be read."""
    lines = text.split("\n")
    for line, field in _fields_in_text(yaml):
        if field[1] not in fields:
            continue
        if field.string[field.end() :][:1].strip() and not field.string.startswith(" "):
            yield Problem(yaml.name, line, _no_space(field[1]))
        elif field.string.startswith(" ") and _SENTENCE_END.search("".join(lines[: line - 1])[-9:]):
            cause = f"“{field[1]}:” would be read as more of the text above"
            advice = "Set it level with the other fields."
            yield Problem(yaml.name, line, f"The indentation is wrong: {cause}. {advice}")
