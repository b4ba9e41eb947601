"""People as the entries of a draw, and checks on their names."""

import re
from collections.abc import Sequence

from peluang.errors import InputError
from peluang.names.model import MAX_NAME_LENGTH, Entry, Person
from peluang.text import comparable, shortened


def check_lengths(people: Sequence[Person]) -> None:
    """Refuse a name so long that it must be several."""
    for person in people:
        if len(person.label) > MAX_NAME_LENGTH:
            raise InputError(
                "“{name}” is longer than {limit} characters. Put each name on a line of its own.",
                name=shortened(person.label, 20),
                limit=MAX_NAME_LENGTH,
            )


def weighted(people: Sequence[Person]) -> list[Entry]:
    """Each person with their weight, which must be a whole number."""
    entries = []
    for person in people:
        if not re.fullmatch("0*[1-9][0-9]{0,5}", person.weight):
            raise InputError(
                "The weight of {name} must be a whole number from 1 up, without separators.", name=person.name
            )
        entries.append(Entry(person.label, int(person.weight)))
    return entries


def duplicates(names: Sequence[str]) -> list[str]:
    """The names that come more than once, however they are typed, in their first spelling."""
    first_spellings: dict[str, str] = {}
    repeated: dict[str, str] = {}
    for name in names:
        key = comparable(name)
        if key in first_spellings:
            repeated[key] = first_spellings[key]
        else:
            first_spellings[key] = name
    return list(repeated.values())
