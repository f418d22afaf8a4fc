"""YAML as text, lists and mappings, refusing whatever would change an editor's words unseen.

YAML's own types are not used: `no` and `1688` stay text unless a schema says otherwise.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from edition.common.problems import Problem
from edition.sources.located import Located, located

Trail = tuple[str | int, ...]

DEEPEST = 30
# What XML cannot hold, and what YAML would take for the end of a line.
UNPRINTABLE = re.compile("[\0-\b\v\f\x0e-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
QUOTE_IT = "Put the text in quotes, or on the lines below `>-`."
# The escapes that nobody types by accident, and then any other.
_ESCAPE = re.compile(r'^ *\\ |\\(?:["\\]|x[\dA-F]{2}|u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8}|$)|(\\.)')
_HARD_SPACE = re.compile(r"^ *(-|[\w-]+:)?\xa0")
_VALUE_START = re.compile(r"""(?:^ *- |: )\s*([*&!%@`\[{|>'"?,\]}])""")


def unprintable(text: str) -> Iterator[tuple[int, str]]:
    """The line of each character that no page can show, and what to say of it."""
    for found in UNPRINTABLE.finditer(text):
        line = text.count("\n", 0, found.start()) + 1
        before = text[: found.start()].rpartition("\n")[2][-20:].strip()
        where = f"after “{before}”" if before else "at its start"
        yield line, f"This line has an invisible character, U+{ord(found[0]):04X}, {where}."


class _Unreadable(Exception):
    """Nothing after this point in the file can be trusted."""


class PlainYaml:
    """`value` is what the file holds, and is to be trusted only if there are no `problems`."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.value: object = {}
        self.problems = [Problem(name, *found) for found in unprintable(text)][:10]
        # Where each value, or its key, begins; and the text of each value and key.
        self.lines: dict[Trail, int] = {}
        self.texts: dict[Trail, Located] = {}
        self.keys: dict[Trail, Located] = {}
        self._source = text.split("\n")
        self._events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        if not self.problems:
            self._read()

    def _read(self) -> None:
        try:
            starts: Iterator[Any] = (
                e for e in self._events if isinstance(e, yaml.DocumentStartEvent)
            )
            if next(starts, None):
                self.value = self._value(next(self._events), (), 0) or {}
            if second := next(starts, None):
                self._refuse(second.start_mark.line, "What follows `---` here would not be read.")
        except yaml.MarkedYAMLError as error:
            self._malformed(error)
        except _Unreadable:
            pass

    def _refuse(self, index: int, message: str) -> None:
        self.problems.append(Problem(self.name, index + 1, message))

    def _malformed(self, error: yaml.MarkedYAMLError) -> None:
        # An unclosed quote or bracket is noticed only later, but is a fault where it opened.
        opened = re.search("quoted scalar|flow (seq|map)|simple key", error.context or "")
        mark = error.context_mark if opened else error.problem_mark
        if mark and "escape" in (error.problem or ""):
            mark = error.problem_mark
        index = min(mark.line if mark else 0, len(self._source) - 1)
        line = self._source[index]
        start = _VALUE_START.search(line)
        # One that stands for a plain space is often noticed only on the line after.
        hard = [n for n in (index - 1, index) if n >= 0 and _HARD_SPACE.search(self._source[n])]
        if re.search("escape|hexdecimal", error.problem or ""):
            cause = _backslash("")
        elif hard:
            index, cause = hard[0], "It has a no-break space where a plain one is needed."
        elif re.match("<{7}|={7}|>{7}", line):
            cause = "It has the marks of an unfinished merge. Keep one version, and take them out."
        elif line.startswith("```"):
            cause = "Take out the lines of backticks."
        elif "\t" in line[: len(line) - len(line.lstrip())]:
            cause = "It is indented with a tab. Use spaces."
        elif start and start[1] in "\"'":
            cause = "Text that begins with a quote must end with it. Put it below `>-` instead."
        elif len(re.findall(r'(?<!\\)"', line)) % 2 and opened:
            cause = "A double quote is opened, and not closed."
        elif opened and "flow" in opened[0]:
            cause = f"A bracket is not closed, or holds text with a colon or bracket. {QUOTE_IT}"
        elif start and start[1] in "|>" and re.match(r"-?\s+\S|[^-\s]", line[start.end() :]):
            cause = f"After “{start[1]}”, the text goes on the lines below."
        elif start and not re.fullmatch(
            r"[\[{][^\]}]*[\]}]|[|>]-?", line[start.start(1) :].strip()
        ):
            cause = f"Unquoted text cannot begin with “{start[1]}”. {QUOTE_IT}"
        else:
            cause = "Check the indentation, and put text that holds a colon in quotes."
        self._refuse(index, f"This is not YAML. {cause}")

    def _value(self, event: Any, trail: Trail, indent: int) -> object:
        index, column = event.start_mark.line, event.start_mark.column
        self.lines.setdefault(trail, index + 1)
        self._refuse_signs(event)
        if len(trail) > DEEPEST:
            self._refuse(index, f"This is nested more than {DEEPEST} deep.")
            raise _Unreadable
        if isinstance(event, yaml.SequenceStartEvent):
            items = enumerate(self._until(yaml.SequenceEndEvent))
            return [self._value(item, (*trail, n), column) for n, item in items]
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(trail, bool(event.flow_style))
        self._refuse_comment(event, indent)
        # Only the opening of a passage, which must be found in its text, has need of a tab.
        self.texts[trail] = text = self._text(event, tabs=trail[-2:-1] == ("passages",))
        if not event.style and trail and isinstance(trail[-1], int):
            for below, typed in enumerate(text.typed[1:], index + 1):
                if typed.lstrip().startswith("- "):
                    self._refuse(below, "This item is set in so far that it would join the last.")
        return str(text)

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _mapping(self, trail: Trail, braced: bool) -> dict[str, object]:
        mapping: dict[str, object] = {}
        for event in self._until(yaml.MappingEndEvent):
            self._refuse_signs(event)
            index, column = event.start_mark.line, event.start_mark.column
            if not isinstance(event, yaml.ScalarEvent):
                self._refuse(index, f"A field's name cannot be in brackets. {QUOTE_IT}")
                raise _Unreadable
            key = str(event.value)
            if key in mapping:
                self._refuse(index, f"“{key}” is given twice; the first would be lost.")
            if braced and not self._after(event).lstrip().startswith(":"):
                advice = "Inside {braces}, text that holds a comma goes in quotes: straight ones."
                self._refuse(index, f"“{key}” is cut off from the text before it. {advice}")
            self.lines[*trail, key], self.keys[*trail, key] = index + 1, self._text(event)
            mapping[key] = self._value(next(self._events), (*trail, key), column)
        return mapping

    def _refuse_signs(self, event: Any) -> None:
        """Anchors, aliases and tags swallow a word, and the sources have no use for them."""
        if event.anchor or getattr(event, "tag", None):
            mark = event.start_mark
            sign = self._source[mark.line][mark.column]
            self._refuse(mark.line, f"Unquoted text cannot begin with “{sign}”. {QUOTE_IT}")
            raise _Unreadable

    def _after(self, event: Any) -> str:
        end = event.end_mark
        return self._source[end.line][end.column :] if end.line < len(self._source) else ""

    def _refuse_comment(self, event: Any, indent: int) -> None:
        if event.style in ("|", ">"):
            return
        index, rest = event.end_mark.line, self._after(event).strip()
        if not (rest or event.style):
            # Set in as far as this, the next line would have been more of the same text.
            below = (n for n in range(index + 1, len(self._source)) if self._source[n].strip())
            index = next(below, index)
            if self._source[index].startswith(" " * (indent + 1)) and event.value:
                rest = self._source[index].strip()
        if rest.startswith("#") and not (event.style and rest.startswith("# ")):
            advice = f"{QUOTE_IT} A comment goes on a line of its own, above."
            self._refuse(index, f"“{rest[:40]}” would be lost, as “#” begins a comment. {advice}")

    def _text(self, event: Any, tabs: bool = False) -> Located:
        start, end, text = event.start_mark, event.end_mark, event.value
        first, typed = start.line, self._source[start.line : end.line + 1] or [""]
        if end.line < len(self._source):
            typed[-1] = typed[-1][: end.column]
        typed[0] = typed[0][start.column :]
        if event.style in ("|", ">"):
            if not text.strip() or "#" in typed[0]:
                self._refuse(first, f"After “{event.style}”, the text goes on the lines below.")
            first, typed = first + 1, typed[1:]
        elif not event.style and typed[1:] and re.fullmatch(r"-[>|]|<-?", typed[0].strip()):
            self._refuse(first, f"“{typed[0].strip()}” would be part of the text. Write `>-`.")
        if event.style == ">":
            # A blank line parts paragraphs in every style, as it does under `|`.
            parts = re.split(r"\n[ \t]*\n\s*", "\n".join(typed).strip(" \t\n"))
            text = "\n\n".join(re.sub(r"[ \t]*\n[ \t]*", " ", part) for part in parts)
        elif event.style != "|":
            text = re.sub(r"\n+", "\n\n", text)
        if event.style == '"':
            self._refuse_escapes(first, typed, text, tabs)
        return located(text if text.strip() else "", self.name, first + 1, typed)

    def _refuse_escapes(self, first: int, typed: list[str], text: str, tabs: bool) -> None:
        for index, line in enumerate(typed, first):
            for escape in filter(None, _ESCAPE.findall(line)):
                if not (tabs and escape == r"\t"):
                    return self._refuse(index, _backslash(escape))
        for _, message in unprintable(text):
            self._refuse(first, message)
        return None


def _backslash(escape: str) -> str:
    what = f"“{escape}”" if escape else "a backslash"
    return f"In double quotes, {what} is read as a code. Put the text on the lines below `>-`."
