"""The ways in which rollers read one text."""

import re
from contextlib import suppress
from typing import NamedTuple

from peluang.dice import counting, framing, notation
from peluang.dice.dialects import DIALECTS, PELUANG
from peluang.dice.distribution import Odds
from peluang.dice.scanner import UnknownNotationError
from peluang.dice.tree import Expression
from peluang.errors import InputError

OURS = "peluang"
_STEPS_TO_COMPARE = counting.QUICK_STEPS // 3


class Reading(NamedTuple):
    """What the text means in these dialects. It has `odds` if they had to be compared, and were quick."""

    dialects: tuple[str, ...]
    expression: Expression
    odds: Odds | None = None


def parse(text: str, dialect: str | None = None) -> Expression:
    """The tree of `text` in this dialect. With none: in ours, or else in the only way that others read it."""
    if dialect is not None:
        if dialect not in DIALECTS:
            raise InputError("There is no dialect called “{name}”.", name=dialect)
        return notation.parse(text, DIALECTS[dialect])
    try:
        return notation.parse(text, PELUANG)
    except UnknownNotationError:
        found = all_readings(text)
    if len(found) > 1:
        raise InputError("Rollers read this in different ways. Choose one.", span=(0, len(text)))
    return found[0].expression


def all_readings(text: str) -> list[Reading]:
    """Each different meaning of `text`, with ours first if we have one. If nobody has one, our error."""
    trees: dict[Expression, tuple[str, ...]] = {}
    our_error: InputError | None = None
    try:
        trees[notation.parse(text, PELUANG)] = (OURS,)
    except UnknownNotationError as error:
        our_error = error
    bare = framing.without_labels(framing.plain(text))
    if "[[" in text:  # Framing has blanked the brackets, but not every roller has them.
        bare += "[["
    for name, dialect in DIALECTS.items():
        if name != OURS and not any(re.search(form, bare) for form in dialect.lacks):
            try:
                expression = notation.parse(text, dialect)
            except InputError as error:
                if our_error and "form" in error.message.values and "form" not in our_error.message.values:
                    our_error = error  # It names the form, where ours could only point at a letter.
            else:
                trees[expression] = (*trees.get(expression, ()), name)
    if our_error and not trees:
        if len(framing.inline_rolls(text)) > 1:
            raise InputError("This has several rolls. Choose one.", span=(0, len(text)))
        raise our_error
    readings = [Reading(dialects, expression) for expression, dialects in trees.items()]
    return _joined_by_odds(readings) if len(readings) > 1 else readings


def _joined_by_odds(readings: list[Reading]) -> list[Reading]:
    """One reading for those that come to the same thing, as counting one d20 and testing its total do."""
    joined: list[Reading] = []
    for reading in readings:
        odds = None
        with suppress(InputError):
            odds = counting.count(reading.expression, _STEPS_TO_COMPARE)
        for at, earlier in enumerate(joined):
            if odds and odds == earlier.odds:
                joined[at] = earlier._replace(dialects=earlier.dialects + reading.dialects)
                break
        else:
            joined.append(reading._replace(odds=odds))
    return joined


def preferred(readings: list[Reading], dialect: str) -> Reading:
    """The reading in the user's dialect, or the first if that dialect has none."""
    for reading in readings:
        if dialect in reading.dialects:
            return reading
    return readings[0]
