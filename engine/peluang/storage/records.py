"""Reading versioned JSON that may be damaged, or written by a later release.

`load` gives a record, and `field` checks each value as it is taken out:

    record = load(text, VERSION)
    balance = field(record, "balance", int, within=(0, math.inf))
"""

import json
import math
import re
from collections.abc import Sequence
from typing import Any, TypeVar

from peluang.errors import InputError, Message
from peluang.slicing.work import Work, finish

Value = TypeVar("Value")
Bounds = tuple[float, float]

MAX_DEPTH = 20
_TOKENS_IN_A_SLICE = 500
_DAMAGED = Message("The saved data is damaged.")  # A `Message`, so that the catalogues list it.
# Strings are matched whole, even unclosed ones, so that the brackets inside them do not count.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')


class DamagedError(InputError):
    """A record cannot be used. `field_name` is the field at fault, when that is known."""

    def __init__(self, field_name: str = "") -> None:
        super().__init__(_DAMAGED.template)
        self.field_name = field_name


def damaged() -> InputError:
    """The error for a record that is wrong in a way that no one field shows."""
    return DamagedError()


def check_depth(text: str) -> Work[None]:
    """Raise a `ValueError` for JSON that is nested deeply: a stack overflow would kill Pyodide."""
    depth = 0
    for count, token in enumerate(_STRING_OR_BRACKET.finditer(text)):
        mark = text[token.start()]
        if mark in "[{":
            depth += 1
            if depth > MAX_DEPTH:
                raise ValueError("nested too deeply")
        elif mark in "]}":
            depth -= 1
        if count % _TOKENS_IN_A_SLICE == 0:
            yield


def text_of(file: bytes) -> str:
    """A JSON file's text, even after an editor has saved it as UTF-16 or with a byte order mark."""
    return file.decode(json.detect_encoding(file), "replace")


def parse_json(text: str) -> Any:
    """Like `json.loads`, but deep nesting is a `ValueError`."""
    finish(check_depth(text))
    return json.loads(text)


def load(text: str, version: int) -> dict[str, Any]:
    """The JSON object in `text`, which must be of this version or an earlier one."""
    return finish(loading(text, version))


def loading(text: str, version: int) -> Work[dict[str, Any]]:
    """Like `load`, for a long text."""
    try:
        yield from check_depth(text)
        record = json.loads(text)
    except ValueError:
        raise damaged() from None
    return versioned(record, version)


def versioned(record: object, version: int) -> dict[str, Any]:
    """The record, which must be a JSON object of this version or an earlier one."""
    if not isinstance(record, dict):
        raise damaged()
    if field(record, "version", int, within=(1, math.inf)) > version:
        raise InputError("The saved data comes from a newer version of Peluang.")
    return record


def field(record: object, name: str, kind: type[Value], within: Bounds | None = None) -> Value:
    """The value under this name, which must be of exactly this kind: `true` is no `int`.

    A `float` may be written as a whole number. `within` is a number's least and greatest value.
    """
    value: Any = record.get(name) if isinstance(record, dict) else None
    is_right_kind = type(value) is kind or (kind is float and type(value) is int)
    if not is_right_kind:
        raise DamagedError(name)
    if within and not within[0] <= value <= within[1]:
        raise DamagedError(name)
    checked: Value = value
    return checked


def field_or_none(record: object, name: str, kind: type[Value], within: Bounds | None = None) -> Value | None:
    """Like `field`, but the value may be `null`. It may not be missing."""
    if isinstance(record, dict) and name in record and record[name] is None:
        return None
    return field(record, name, kind, within)


def items(record: object, name: str, kind: type[Value]) -> list[Value]:
    """The list under this name, whose items must all be of exactly this kind."""
    values: list[Value] = field(record, name, list)
    if any(type(value) is not kind for value in values):
        raise DamagedError(name)
    return values


def mapping(record: object, name: str, kind: type[Value]) -> dict[str, Value]:
    """The object under this name, whose values must all be of exactly this kind."""
    values: dict[str, Value] = field(record, name, dict)
    if any(type(value) is not kind for value in values.values()):
        raise DamagedError(name)
    return values


def groups(record: object, name: str) -> tuple[tuple[str, ...], ...]:
    """The list of lists of texts under this name."""
    return tuple(tuple(items({name: group}, name, str)) for group in field(record, name, list))


def checked_date(text: str) -> str:
    """The text, which must be a date such as 2026-08-03."""
    if not re.fullmatch("[0-9]{4}-(?:0[1-9]|1[0-2])-[0-3][0-9]", text):
        raise damaged()
    return text


def named(values: object, names: Sequence[str]) -> dict[str, object]:
    """A record that `field` can read, from one stored as a bare list with a value for each name."""
    if not isinstance(values, list) or len(values) != len(names):
        raise damaged()
    return dict(zip(names, values, strict=True))
