"""Reading versioned JSON that may be damaged, or written by a later release."""

import json
import re
from typing import Any, TypeVar

from peluang.errors import InputError

Value = TypeVar("Value")

MAX_DEPTH = 20
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')


def damaged() -> InputError:
    return InputError("The saved data is damaged.")


def parse_json(text: str) -> Any:
    """Like `json.loads`, but deep nesting is a `ValueError`: a stack overflow would kill Pyodide."""
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_DEPTH:
            raise ValueError("nested too deeply")
    return json.loads(text)


def load(text: str, version: int) -> dict[str, Any]:
    """The JSON object in `text`, which must be of this version."""
    try:
        record = parse_json(text)
    except ValueError:
        raise damaged() from None
    return versioned(record, version)


def versioned(record: object, version: int) -> dict[str, Any]:
    if not isinstance(record, dict) or type(record.get("version")) is not int or record["version"] < 1:
        raise damaged()
    if record["version"] > version:
        raise InputError("The saved data comes from a newer version of Peluang.")
    return record


def field(record: object, name: str, kind: type[Value]) -> Value:
    value = record.get(name) if isinstance(record, dict) else None
    if type(value) is not kind:
        raise damaged()
    return value


def items(record: object, name: str, kind: type[Value]) -> list[Value]:
    values: list[Value] = field(record, name, list)
    if any(type(value) is not kind for value in values):
        raise damaged()
    return values
