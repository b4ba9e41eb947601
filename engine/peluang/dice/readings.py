"""The ways in which rollers read one text."""

import re
from contextlib import suppress
from typing import NamedTuple

from peluang.dice import counting, framing, notation
from peluang.dice.dialects import AVRAE, DIALECTS, PELUANG, Dialect
from peluang.dice.distribution import Odds
from peluang.dice.scanner import UnknownNotationError
from peluang.dice.tree import Expression
from peluang.errors import InputError

OURS = "peluang"
_STEPS_TO_COMPARE = counting.QUICK_STEPS // 3


class Reading(NamedTuple):
    """What the text means in these dialects.

    `odds` is set if the readings had to be compared, and this one was quick to count.
    """

    dialects: tuple[str, ...]
    expression: Expression
    odds: Odds | None = None


def parse(text: str, dialect: str | None = None) -> Expression:
    """Parses `text` in this dialect. The default is ours, or else the other rollers' if they agree."""
    if dialect is not None:
        if dialect not in DIALECTS:
            raise InputError("There is no dialect called “{name}”.", name=dialect)
        return notation.parse(text, DIALECTS[dialect])
    if _is_avraes_command(text):
        for _name, error in meanings_we_lack(text):
            raise error
    try:
        return notation.parse(text, PELUANG)
    except UnknownNotationError:
        found = all_readings(text)
    if len(found) > 1:
        raise InputError("Rollers read this in different ways. Choose one.", span=(0, len(text)))
    return found[0].expression


def all_readings(text: str) -> list[Reading]:
    """Each different meaning of `text`, ours first. Raises an `InputError` if no dialect can read it."""
    trees: dict[Expression, tuple[str, ...]] = {}
    our_error: InputError | None = None
    try:
        trees[notation.parse(text, PELUANG)] = (OURS,)
    except UnknownNotationError as error:
        our_error = error
    for name, dialect in DIALECTS.items():
        if name != OURS and _accepts(dialect, text):
            try:
                expression = notation.parse(text, dialect)
            except InputError as error:
                if our_error and "form" in error.values and "form" not in our_error.values:
                    our_error = error  # It names the form, where ours could only point at a letter.
            else:
                trees[expression] = (*trees.get(expression, ()), name)
    if our_error and not trees:
        if len(framing.inline_rolls(text)) > 1:
            raise InputError("This has several rolls. Choose one.", span=(0, len(text)))
        raise our_error
    readings = [Reading(dialects, expression) for expression, dialects in trees.items()]
    return _joined_by_odds(readings) if len(readings) > 1 else readings


def meanings_we_lack(text: str) -> list[tuple[str, InputError]]:
    """Each roller that a paste may have come from and that reads it in a way we do not support."""
    found = []
    for name, dialect in DIALECTS.items():
        may_be_its_source = name != OURS and (dialect is AVRAE) == _is_avraes_command(text)
        if framing.is_pasted(text) and may_be_its_source and _accepts(dialect, text):
            try:
                notation.parse(text, dialect)
            except InputError as error:
                if "form" in error.values:
                    found.append((dialect.name, error))
    return found


def _is_avraes_command(text: str) -> bool:
    return text.lstrip().startswith("!")


def _accepts(dialect: Dialect, text: str) -> bool:
    """Whether the text has nothing that the roller's own grammar lacks."""
    bare = framing.without_labels(framing.plain(text))
    if "[[" in text:  # Framing has blanked the brackets, but not every roller has them.
        bare += "[["
    return not any(re.search(form, bare) for form in dialect.lacks)


def _joined_by_odds(readings: list[Reading]) -> list[Reading]:
    """Merges readings with the same odds, such as counting successes on one d20 and testing its total."""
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
