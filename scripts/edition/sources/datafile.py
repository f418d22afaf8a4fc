"""A file that an editor writes, read by its schema, with the line of everything in it."""

import re
from collections.abc import Collection, Hashable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import BaseModel, TypeAdapter, ValidationError

from edition.common.problems import Problem
from edition.common.root import files_in, is_litter
from edition.sources.forms import ID, in_words
from edition.sources.located import Located
from edition.sources.plain_yaml import PlainYaml, Trail
from edition.sources.slips import Parsed, diagnosed, swallowed

T = TypeVar("T")

# While the site is served, only the file that was saved need be parsed again.
_parsed = lru_cache(maxsize=128)(PlainYaml)


def read_text(path: Path, name: str, problems: list[Problem]) -> str | None:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problems.append(Problem(name, line, "This file is not saved as UTF-8."))
    except OSError as error:
        problems.append(Problem(name, 0, f"This file cannot be read: {error.strerror}."))
    return None


def data_files(root: Path, pattern: str, problems: list[Problem]) -> Iterator["DataFile"]:
    """The files of sources/ that fit `name.yml` or `folder/*.yml`. A near miss is a mistake."""
    wanted = root / "sources" / pattern
    for path in sorted(wanted.parent.glob("*")):
        stem = path.name.partition(".")[0].lower()
        if is_litter(path.name) or wanted.stem not in ("*", stem):
            continue
        if path.name == f"{stem}.yml" and re.fullmatch(ID, stem):
            yield DataFile(path, root, problems)
        elif wanted.stem == "*" or re.search(r"\.ya?ml", path.name, re.I):
            name = "-".join(re.findall("[a-z0-9]+", stem)) or "name"
            advice = "Move its files out." if path.is_dir() else f"Name it {name}.yml, or move it."
            message = f"This would not be read. {advice}"
            problems.append(Problem(path.relative_to(root).as_posix(), 0, message))


def unread_files(root: Path, read: Collection[str]) -> Iterator[Problem]:
    """YAML or text that nothing looks for. A transcription is read with its file in texts/."""
    for file in files_in(root / "sources"):
        name = f"sources/{file}"
        divided = f"sources/texts/{file.removesuffix('.txt')}.yml" in read
        ours = re.search(r"\.ya?ml|\.(txt|rtf)$", file, re.I) and not is_litter(file)
        if ours and name not in read and not divided:
            message = "This would not be read. Is it misnamed, or in the wrong folder?"
            yield Problem(name, 0, message)


@cache
def _reader(schema: Any) -> tuple[TypeAdapter[Any], set[str]]:
    """With the names of all the fields that it has, at any depth."""
    adapter: TypeAdapter[Any] = TypeAdapter(schema)
    whole = adapter.json_schema()
    models = [whole, *whole.get("$defs", {}).values()]
    return adapter, {name for model in models for name in model.get("properties", ())}


def _misfits(found: PlainYaml, adapter: TypeAdapter[Any]) -> Iterator[Problem]:
    try:
        adapter.validate_python(found.value)
    except ValidationError as invalid:
        for fault in invalid.errors():
            trail = fault["loc"]
            while trail and trail not in found.lines:
                trail = trail[:-1]
            named = fault["loc"] if fault["type"] == "missing" else trail
            field = next((step for step in named[::-1] if isinstance(step, str)), "The file")
            yield Problem(found.name, found.lines.get(trail, 1), f"{field}: {in_words(fault)}")


class DataFile:
    def __init__(self, path: Path, root: Path, problems: list[Problem]) -> None:
        self.path = path
        self.name = path.relative_to(root).as_posix()
        self._problems = problems
        self._yaml = PlainYaml("", self.name)
        # The line of each model, list and dict that was read, by its identity.
        self._parts: dict[int, tuple[object, int]] = {}
        self._fields: dict[Trail, str] = {}

    def read(self, schema: type[T]) -> T | None:
        text = read_text(self.path, self.name, self._problems)
        if text is None:
            return None
        adapter, fields = _reader(cast(Hashable, schema))

        def attempt(found: PlainYaml) -> Parsed:
            return Parsed(found, found.problems or list(_misfits(found, adapter)))

        self._yaml = found = _parsed(text, self.name)
        if (first := attempt(found)).problems:
            problems = diagnosed(text, first, lambda t: attempt(PlainYaml(t, self.name)), fields)
        else:
            problems = list(swallowed(text, found, fields))[:1]
        self._problems += problems
        if problems:
            return None
        return cast(T, self._located(adapter.validate_python(found.value), found.value, (), ""))

    @property
    def texts(self) -> list[tuple[str, Located]]:
        """Every value in the file, after the name of the field that holds it."""
        return [(self._fields.get(trail, ""), text) for trail, text in self._yaml.texts.items()]

    def fault(self, part: object, message: str, offset: int = 0) -> None:
        """Report a mistake in any text, key, list, dict or model that was read from this file.

        `offset` is the place within a text. Words that were not read from the file stand for the
        outermost key or value that is, or else holds, them.
        """
        if isinstance(part, Located) and part.file == self.name:
            line = part.line_at(offset)
        elif isinstance(part, str):
            line = self._line_of_words(part)
        else:
            line = self._parts.get(id(part), (part, 0))[1]
        self._report(line, message)

    def _report(self, line: int, message: str) -> None:
        self._problems.append(Problem(self.name, line, message))

    def _line_of_words(self, words: str) -> int:
        known = [*self._yaml.keys.items(), *self._yaml.texts.items()]
        ranked = [
            (text != words, len(trail), text.line_at(text.index(words)))
            for trail, text in known
            if words in text
        ]
        return min(ranked)[-1] if ranked else 0

    def _located(self, value: Any, plain: object, trail: Trail, field: str) -> Any:
        """Pydantic makes its own strings, so those that know their lines are put in afterwards."""
        if isinstance(value, str):
            self._fields[trail] = field
            return self._yaml.texts[trail] if value == plain else value
        # A schema may let words stand for a model that holds them, or one item for a list.
        if isinstance(value, BaseModel) and isinstance(plain, str):
            vars(value).update({n: self._located(v, plain, trail, field) for n, v in value})
        elif isinstance(value, list) and not isinstance(plain, list):
            value = [self._located(item, plain, trail, field) for item in value]
        elif isinstance(value, BaseModel) and isinstance(plain, dict):
            for name, about in type(value).model_fields.items():
                if (key := about.alias or name) in plain:
                    held = vars(value)[name]
                    vars(value)[name] = self._located(held, plain[key], (*trail, key), key)
        elif isinstance(value, dict) and isinstance(plain, dict):
            if len(value) < len(plain):
                self._report(self._yaml.lines[trail], "A number is given twice here.")
                return value
            value = {
                self._yaml.keys[*trail, typed] if key == typed else key: (
                    self._located(item, plain[typed], (*trail, typed), field)
                )
                for (key, item), typed in zip(value.items(), plain, strict=True)
            }
        elif isinstance(value, list) and isinstance(plain, list) and len(value) == len(plain):
            value = [self._located(v, plain[n], (*trail, n), field) for n, v in enumerate(value)]
        else:
            return value
        self._parts[id(value)] = value, self._yaml.lines.get(trail, 1)
        return value
