"""The list's columns as things to mix and balance teams by."""

import re
from collections.abc import Sequence

from peluang.lists.model import NameList
from peluang.names import marks
from peluang.names.model import Column, Person, Role
from peluang.tables import headings
from peluang.text import comparable

# The initials of laki-laki, lelaki and perempuan; of pria and wanita; and of male and female.
_SEXES = ({"l", "p"}, {"p", "w"}, {"m", "f"})
_NUMBER = re.compile(r"-?[0-9]{1,6}(?:[.,][0-9]{1,9})?")


def kinds(people: Sequence[Person], column: str) -> dict[str, str]:
    """Each person's value in this column, by id. A blank is a value too."""
    return {person.id: comparable(person.cells.get(column, "")) for person in people}


def ratings(people: Sequence[Person], column: str) -> dict[str, float]:
    """The number in this column of each person who has one, by id. A comma or a point marks decimals."""
    found = {}
    for person in people:
        cell = person.cells.get(column, "").removesuffix("%")
        if _NUMBER.fullmatch(cell):
            found[person.id] = float(cell.replace(",", "."))
    return found


def _describing(names: NameList) -> list[Column]:
    """The columns that say something about people, rather than name or number them."""
    found = []
    for column in names.columns:
        identifies = headings.heads_an_identifier(column.heading) or _numbers_the_rows(names, column)
        if column.role in (Role.OTHER, Role.WEIGHT) and not identifies:
            found.append(column)
    return found


def _numbers_the_rows(names: NameList, column: Column) -> bool:
    if column.heading or column.key != "#0":
        return False
    return marks.counts_up([int(number) for number in ratings(names.people, column.key).values()])


def to_mix_by(names: NameList) -> list[Column]:
    """The columns whose values are shared, by two people each on average."""
    return [
        column
        for column in _describing(names)
        if 1 < len(set(kinds(names.people, column.key).values())) <= max(2, len(names.people) // 2)
    ]


def of_sex(names: NameList) -> str:
    """The key of the column that tells boys from girls, or "" if there is none."""
    for column in _describing(names):
        initials = {kind[0] for kind in kinds(names.people, column.key).values() if kind}
        if initials in _SEXES:
            return column.key
    return ""


def to_balance_by(names: NameList) -> list[Column]:
    """The columns in which most people have a number, and not all the same one."""
    found = []
    for column in _describing(names):
        numbers = ratings(names.people, column.key)
        if 2 * len(numbers) > len(names.people) and len(set(numbers.values())) > 1:
            found.append(column)
    return found
