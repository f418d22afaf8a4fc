"""Writes the page's JSDoc types from Python's, so that none is mirrored by hand.

python scripts/js_types.py           writes docs/assets/table/types/
python scripts/js_types.py --check   fails if that folder is stale
"""

import argparse
import ast
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs/assets/table/types"
PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
    object: "unknown",
}


class Typedefs:
    """One script's types. A class is defined when it is first named."""

    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self._blocks: list[str] = []

    def alias(self, name: str, hint: Any) -> None:
        if (spelt := self.spell(hint)) != name:
            self._blocks.append(f"/** @typedef {{{spelt}}} {name} */")

    def spell(self, hint: Any) -> str:
        origin, inner = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spell, inner)))
        if origin is Literal:
            return " | ".join(map(json.dumps, inner))
        if origin in (list, Sequence) or (origin is tuple and inner[-1] is ...):
            item = self.spell(inner[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, inner))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.spell(inner[1])}>"
        if hint in PLAIN:
            return PLAIN[hint]
        # A dataclass or a named tuple is taken to be sent as an object of its fields.
        if isinstance(hint, type) and (
            is_typeddict(hint) or is_dataclass(hint) or hasattr(hint, "_fields")
        ):
            return self._define(hint)
        raise TypeError(f"JSON has no form for {hint!r}.")

    def _define(self, kind: type) -> str:
        name = kind.__name__
        if name not in self._classes:
            self._classes[name] = kind
            optional = getattr(kind, "__optional_keys__", ())
            lines = [f"@typedef {{object}} {name}"]
            for field, hint in get_type_hints(kind).items():
                key = f"[{field}]" if field in optional else field
                lines.append(f"@property {{{self.spell(hint)}}} {key}")
            self._blocks.append("/**\n" + "".join(f" * {line}\n" for line in lines) + " */")
        if self._classes[name] is not kind:
            raise TypeError(f"Two types are named {name}. Rename one.")
        return name

    def script(self, source: str) -> str:
        head = f"// Generated from {source} by scripts/js_types.py. Do not edit."
        return "\n\n".join([head, *self._blocks, "export {};\n"])


def drawn_parts() -> Iterator[tuple[str, Any, str]]:
    """Each `X = Part[T]("name")` or `X: Part[T] = Part("name")`: its name, T, and its file."""
    for path in sorted((ROOT / "playable").rglob("*.py")):
        for node in ast.parse(path.read_bytes()).body:
            match node:
                case (
                    ast.Assign(
                        value=ast.Call(
                            ast.Subscript(ast.Name("Part"), drawing), [ast.Constant(name)]
                        )
                    )
                    | ast.AnnAssign(
                        annotation=ast.Subscript(ast.Name("Part"), drawing),
                        value=ast.Call(args=[ast.Constant(name)]),
                    )
                ):
                    file = path.relative_to(ROOT)
                    module = import_module(
                        ".".join(file.with_suffix("").parts).removesuffix(".__init__")
                    )
                    yield str(name), eval(ast.unparse(drawing), vars(module)), file.as_posix()


def scripts() -> dict[Path, str]:
    written = {}
    for name, drawing, source in drawn_parts():
        types = Typedefs()
        types.alias("Drawing", drawing)
        written[FOLDER / f"{name}.js"] = types.script(source)
    messages, types = import_module("playable.browser.messages"), Typedefs()
    for name in ("Seat", "Request", "Reply"):
        types.alias(name, getattr(messages, name))
    # A script is sent no other kind.
    types.alias("View", messages.ScreenView)
    return {**written, FOLDER / "messages.js": types.script("playable/browser/messages.py")}


def main() -> int:
    parser = argparse.ArgumentParser(description="Writes the page's types from Python's.")
    parser.add_argument("--check", action="store_true", help="only say whether they are stale")
    checking = parser.parse_args().check
    wanted = scripts()
    found = {path: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.js")}
    stale = sorted(path for path in {*wanted, *found} if wanted.get(path) != found.get(path))
    for path in stale:
        if checking:
            print(f"{path.relative_to(ROOT)} is stale. Run: python scripts/js_types.py")
        elif path in wanted:
            FOLDER.mkdir(exist_ok=True)
            path.write_text(wanted[path], encoding="utf-8")
        else:
            path.unlink()
    return int(checking and bool(stale))


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    sys.exit(main())
