"""Parsing a large JSON text a piece at a time, so that a page never stalls on it."""

import json
import re
from typing import Any

from peluang.slicing.work import Work
from peluang.storage import records

_SPACE = re.compile(r"[ \t\n\r]*")
_DECODER = json.JSONDecoder()


def parse(text: str, levels: int) -> Work[Any]:
    """Like `records.parse_json`. The outer `levels` of lists and objects are read an item at a time."""
    yield from records.check_depth(text)
    value, end = yield from _value(text, _after_space(text, 0), levels)
    if end < len(text):
        raise ValueError("text after the end")
    return value


def _after_space(text: str, at: int) -> int:
    match = _SPACE.match(text, at)
    assert match
    return match.end()


def _after(mark: str, text: str, at: int) -> int:
    if not text.startswith(mark, at):
        raise ValueError(f"expected {mark}")
    return _after_space(text, at + 1)


def _value(text: str, at: int, levels: int) -> Work[tuple[Any, int]]:
    """The value that starts here, and where the next thing starts."""
    opening = text[at : at + 1]
    if not levels or opening not in ("[", "{"):
        value, end = _DECODER.raw_decode(text, at)
        return value, _after_space(text, end)
    closing = "]" if opening == "[" else "}"
    keys: list[object] = []
    values: list[object] = []
    at = _after(opening, text, at)
    while not text.startswith(closing, at):
        if values:
            at = _after(",", text, at)
        if opening == "{":
            key, at = yield from _value(text, at, 0)
            keys.append(str(key))
            at = _after(":", text, at)
        value, at = yield from _value(text, at, levels - 1)
        values.append(value)
        yield
    whole = values if opening == "[" else dict(zip(keys, values, strict=True))
    return whole, _after(closing, text, at)
