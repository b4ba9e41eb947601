"""Notation that can be read, but is surely not what was meant."""

import re
from contextlib import suppress
from typing import NamedTuple

from peluang.dice import notation
from peluang.dice.dialects import PELUANG
from peluang.dice.framing import MAX_REPEATS, plain
from peluang.dice.tree import Comparison, Expression, Group, groups
from peluang.errors import InputError, Message

_REPEATED = re.compile(r"\s*(?P<times>[0-9]{1,3})\s*x\s*(?=[0-9]*d)")


class Slip(NamedTuple):
    """What is wrong, and the notation that mends it when it is rolled `times` times."""

    message: Message
    fixed: str
    times: int = 1


def find(text: str, expression: Expression) -> Slip | None:
    """The first slip in `text`, whose tree is `expression`."""
    repeated = _REPEATED.match(plain(text))
    if repeated and 2 <= int(repeated["times"]) <= MAX_REPEATS:
        times = int(repeated["times"])
        message = Message("This multiplies one roll by {times}. It does not roll {times} times.", times=times)
        return Slip(message, text[repeated.end() :], times)
    for group in groups(expression):
        reason = _pointless_count(group)
        fixed = _as_test_of_total(text, group) if reason else None
        if reason and fixed:
            return Slip(reason, fixed)
    return None


def _pointless_count(group: Group) -> Message | None:
    """Why counting these dice can give only one answer, if that is so."""
    success = group.scoring.success
    if success is None or group.die.compounds:
        return None
    faces = [group.die.clamped(face) for face in (group.die.faces[0], group.die.faces[-1])]
    passing = success.places_among(range(faces[0], faces[1] + 1))
    if not passing:
        return Message("This counts single dice, and none can ever succeed. Did you mean the total?")
    if len(passing) == faces[1] - faces[0] + 1:
        return Message("This counts single dice, and every one always succeeds. Did you mean the total?")
    return None


def _as_test_of_total(text: str, group: Group) -> str | None:
    """The text with brackets around all that comes before the group's count, if that makes it a test."""
    start = re.match(r"\s*(?:\[\[\s*)?", plain(text))
    opening = start.end() if start else 0
    closing = group.places.scoring
    comparison = re.sub(r"(?i)^\s*cs", "", text[closing:])
    fixed = f"{text[:opening]}({text[opening:closing]}){comparison}"
    with suppress(InputError):
        if isinstance(notation.parse(fixed, PELUANG), Comparison):
            return fixed
    return None
