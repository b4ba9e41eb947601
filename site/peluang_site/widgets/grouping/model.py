"""The groups are among a form's fields, so that they are kept with its draft."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.errors import InputError
from peluang.lists import team_columns
from peluang.names.model import Person
from peluang_site.views.faults import about
from peluang_site.views.fields import Fields

COLUMN = "group-column"
TICKED = "group-ticked"
GROUPS = "groups"


class TickForGroup(NamedTuple):
    person: str
    value: str = ""


class MakeGroup(NamedTuple):
    pass


class DropGroup(NamedTuple):
    first: str


def ticked(fields: Fields) -> list[str]:
    """The ids of those who are ticked for the next group."""
    return fields.text(TICKED).splitlines()


def tapped(fields: Fields, labels: Mapping[str, str]) -> list[list[str]]:
    """The groups that were made by tapping, with only those who have `labels`."""
    groups = [[person for person in row if person in labels] for row in fields.rows(GROUPS)]
    return [group for group in groups if len(group) > 1]


def by_column(fields: Fields, people: Sequence[Person]) -> list[list[str]]:
    """The ids of those who share a value in the chosen column."""
    groups: dict[str, list[str]] = {}
    for person, kind in team_columns.kinds(people, fields.text(COLUMN)).items():
        if kind:  # A blank is no club or household.
            groups.setdefault(kind, []).append(person)
    return [group for group in groups.values() if len(group) > 1]


def update(fields: Fields, message: object, labels: Mapping[str, str]) -> Fields:
    """The fields after one of this widget's messages. `labels` has everyone's name by their id."""
    match message:
        case TickForGroup(person, value):
            others = [each for each in ticked(fields) if each != person]
            return fields.put(TICKED, "\n".join([*others, person] if value else others))
        case MakeGroup():
            group = [person for person in labels if person in ticked(fields)]
            with about("make-group"):
                if len(group) < 2:
                    raise InputError("Tap two or more people first.")
            rest = [[person for person in row if person not in group] for row in fields.rows(GROUPS)]
            return fields.put_rows(GROUPS, [*rest, group]).put(TICKED, "")
        case DropGroup(first):
            return fields.put_rows(GROUPS, [row for row in fields.rows(GROUPS) if first not in row])
    return fields
