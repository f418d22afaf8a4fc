"""The forms that a field's text may take, and what to tell an editor who gives another."""

import re
from datetime import date
from urllib.parse import urlsplit

from pydantic import AfterValidator
from pydantic_core import ErrorDetails

ID = r"[a-z0-9]+(-[a-z0-9]+)*"

_A_NUMBER = "“{input}” should be a whole number."
_FIELDS = "This should have fields, each as `name: value` on a line below, indented."
_PLAIN_WORDS = {
    "missing": "This is needed, but missing.",
    "extra_forbidden": "There is no such field. Is it misspelt or wrongly indented?",
    "string_type": "This should be text. If it holds a colon or a bracket, put it in quotes.",
    "string_too_short": "This is needed, but empty.",
    "too_short": "This needs at least {min_length} item.",
    "list_type": "This should be a list: [one, two], or a line beginning “- ” for each item.",
    "dict_type": _FIELDS,
    "model_type": _FIELDS,
    "int_parsing": _A_NUMBER,
    "int_type": _A_NUMBER,
    "bool_parsing": "“{input}” should be true or false.",
    "literal_error": "“{input}” should be {expected}.",
    "value_error": "{error}",
}


def in_words(fault: ErrorDetails) -> str:
    words = _PLAIN_WORDS.get(fault["type"])
    return words.format(input=fault["input"], **fault.get("ctx", {})) if words else fault["msg"]


def shaped(pattern: str, should: str) -> AfterValidator:
    """Text that fits a pattern. `should` finishes the sentence that an editor is shown."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"“{text}” {should}.")
        return text

    return AfterValidator(check)


def real_date(text: str) -> str:
    """A year, a day, or the years of two printings."""
    years = re.fullmatch(r"([0-9]{4}(/[0-9]{4})?)?", text)
    try:
        if not years and date.fromisoformat(text).isoformat() != text:
            raise ValueError
    except ValueError:
        forms = "a year (1688), a year, month and day (2014-10-31), or two printings (1688/1905)"
        raise ValueError(f"“{text}” is not a date. Give {forms}.") from None
    return text


def real_address(text: str) -> str:
    try:
        if text.startswith("http") and "://" in text and not urlsplit(text).hostname:
            raise ValueError
    except ValueError:
        raise ValueError(f"“{text}” names no host that a browser could open.") from None
    return text
