"""Limiting a door prize to some of the entries. A limit is a line of the log, so it cannot be hidden."""

from collections.abc import Collection, Sequence

from peluang.errors import InputError
from peluang.names.model import Column, Person, Role
from peluang.prizes.model import BY_HAND, Event, Group, Kind, Series
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Stamp, Step, logged, refuse_while_sealed
from peluang.slicing.work import Work

# A column with more values than this, such as one of phone numbers, does not sort people into groups.
MAX_VALUES = 60


def groups_of(people: Sequence[Person], columns: Sequence[Column]) -> Work[tuple[Group, ...]]:
    """A group for each value of each column that some of the people share."""
    groups = []
    for column in columns:
        if column.role is not Role.OTHER:
            continue
        by_value: dict[str, list[int]] = {}
        for entry, person in enumerate(people):
            by_value.setdefault(person.cells.get(column.key, "").casefold(), []).append(entry)
            yield
        if 1 < len(by_value) <= MAX_VALUES and len(by_value) < len(people):
            by_value.pop("", None)
            for entries in by_value.values():
                value = people[entries[0]].cells[column.key]
                groups.append(Group(column.heading or column.key, value, tuple(entries)))
    return tuple(groups)


def matching(standing: Standing, chosen: Collection[int]) -> frozenset[int]:
    """The entries that have a chosen value in each column where any is chosen: staff, and also present."""
    by_column: dict[str, set[int]] = {}
    for at in chosen:
        group = standing.series.groups[at]
        by_column.setdefault(group.column, set()).update(group.entries)
    return frozenset(standing.entries).intersection(*by_column.values())


def limit(prize_id: str, entries: Collection[int], groups: Collection[int], stamp: Stamp) -> Step:
    """Let only these entries win the prize. If they are not just those of the `groups`, the log says so."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        refuse_while_sealed(standing)
        everyone = frozenset(standing.entries)
        chosen = everyone.intersection(entries)
        if not series.prize(prize_id):
            raise InputError("Something else has happened since.")
        if not chosen:
            raise InputError("Tick at least one person who can win it.")
        before = standing.limits.get(prize_id)
        if chosen == (everyone.intersection(before.entries) if before else everyone):
            return series
        if chosen == everyone:
            return logged(series, Event(*stamp, Kind.UNLIMITED, prize_id))
        how = "" if chosen == matching(standing, groups) else BY_HAND
        ids = tuple(sorted(chosen))
        limited = Event(*stamp, Kind.LIMITED, prize_id, ids, text=how, groups=tuple(sorted(groups)))
        return logged(series, limited)

    return step
