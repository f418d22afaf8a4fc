"""Lists that a reader can narrow. reading/filters.js does it, or else the style made here."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from markupsafe import Markup

# For each facet, the values that an item has.
Traits = Mapping[str, list[str]]


class Facet(NamedTuple):
    name: str
    legend: str
    # Each value's label.
    choices: Mapping[str, str]


CRUX_KINDS = Facet(
    "kind",
    "Kind",
    {
        "disagree": "The witnesses disagree",
        "silent": "Our copy is silent",
        "unclear": "The words are unclear",
    },
)


def offered(facets: Iterable[Facet], items: Iterable[Traits]) -> list[Facet]:
    """Without the choices that no item has."""
    had = {(name, value) for item in items for name, values in item.items() for value in values}
    return [
        facet._replace(
            choices={v: label for v, label in facet.choices.items() if (facet.name, v) in had}
        )
        for facet in facets
    ]


def style_without_scripts(facets: list[Facet], groups: Iterable[tuple[str, Traits]]) -> Markup:
    """`groups` has each item's traits, after the id of its group. Ids need no escaping."""

    def chosen(name: str, values: Iterable[str]) -> str:
        return f":has({','.join(f'#{name}-{value}:checked' for value in values)})"

    rules = [".filtered [data-group]{display:none}.filtered .none-found{display:block}"]
    rules += [
        f'.filtered{chosen(name, [value])} [data-item]:not([data-{name}~="{value}"])'
        "{display:none}"
        for name, _, choices in facets
        for value in choices
    ]
    # While an item is wanted, its group is shown, and the list is not empty.
    for group, traits in groups:
        wanted = "".join(chosen(name, ["any", *values]) for name, values in traits.items())
        rules.append(f'.filtered{wanted} [data-group="{group}"]{{display:block}}')
        rules.append(f".filtered{wanted} .none-found{{display:none}}")
    return Markup(f"@supports selector(:has(*)){{{''.join(dict.fromkeys(rules))}}}")
