"""People as the entries of a draw, and checks on their names."""

import re
from collections.abc import Collection, Sequence

from peluang.errors import InputError
from peluang.names.model import MAX_NAME_LENGTH, Entry, Person
from peluang.slicing.work import Work, each, finish
from peluang.text import comparable, shortened

_WEIGHT = re.compile("0*[1-9][0-9]{0,5}")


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
    """Each person with their weight."""
    return [entry(person) for person in people]


def entry(person: Person) -> Entry:
    """The person with their weight, which must be a whole number."""
    if not _WEIGHT.fullmatch(person.weight):
        raise InputError(
            "The weight of {name} must be a whole number from 1 up, without separators.", name=person.name
        )
    return Entry(person.label, int(person.weight))


def duplicates(names: Sequence[str]) -> list[str]:
    """The names that come more than once, however they are typed, in their first spelling."""
    return finish(finding_duplicates(names))


def finding_duplicates(names: Sequence[str]) -> Work[list[str]]:
    """Like `duplicates`, a name at a time."""
    first_spellings: dict[str, str] = {}
    repeated: dict[str, str] = {}
    for name in names:
        key = comparable(name)
        if key in first_spellings:
            repeated[key] = first_spellings[key]
        else:
            first_spellings[key] = name
        yield
    return list(repeated.values())


def told_apart(people: Sequence[Person]) -> Work[list[Entry]]:
    """Each person's entry. A namesake's has their other cells too, so that a room can tell who has won."""
    repeated = yield from finding_duplicates([person.label for person in people])
    keys = set(map(comparable, repeated))
    return (yield from each(lambda person: _told_apart(person, keys), people))


def _told_apart(person: Person, repeated: Collection[str]) -> Entry:
    plain = entry(person)
    others = [cell for cell in person.cells.values() if cell not in person.label]
    if not others or comparable(person.label) not in repeated:
        return plain
    return plain._replace(name=shortened(f"{plain.name} ({', '.join(others[:4])})", MAX_NAME_LENGTH // 2))


def distinct_labels(people: Sequence[Person]) -> dict[str, str]:
    """Each person's label, by id. A namesake's has the cells that differ, or else a number."""
    namesakes: dict[str, list[Person]] = {}
    for person in people:
        namesakes.setdefault(person.label.casefold(), []).append(person)
    labels = {person.id: person.label for person in people}
    for group in namesakes.values():
        if len(group) == 1:
            continue
        details = [_differing_cells(person, group) for person in group] if len(group) < 10 else []
        if len(set(details)) < len(group):
            details = [str(at) for at in range(1, len(group) + 1)]
        for person, detail in zip(group, details, strict=True):
            labels[person.id] = f"{person.label} ({detail})" if detail else person.label
    return labels


def _differing_cells(person: Person, namesakes: Sequence[Person]) -> str:
    differing = []
    for key, cell in person.cells.items():
        if any(other.cells.get(key) != cell for other in namesakes):
            differing.append(cell)
    return shortened(", ".join(differing[:3]), 30)
