"""A range of coupons, such as `1-300` or `A001-A250`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from peluang.names.lines import too_many_names
from peluang.names.model import Person
from peluang.slicing.work import Work, each

_RANGE = re.compile(
    r"(?i)([a-z]{0,4}[- ]?)([0-9]{1,9})"
    r" ?(?:[-–—]|\.\.\.?|…|s/d|s\.d\.?|sampai|hingga|to) ?(?:\1)?([0-9]{1,9})"
)


class Range(NamedTuple):
    """`digits` is the width that its numbers are filled to with zeros."""

    prefix: str
    first: int
    last: int
    digits: int

    @property
    def size(self) -> int:
        """How many entries it stands for."""
        return self.last - self.first + 1

    def labels(self) -> list[str]:
        """Each entry's name."""
        return [f"{self.prefix}{number:0{self.digits}}" for number in range(self.first, self.last + 1)]


def read(text: str) -> Range | None:
    """The range that this text is, if it is one."""
    match = _RANGE.fullmatch(text)
    if not match or int(match[2]) >= int(match[3]):
        return None
    return Range(match[1], int(match[2]), int(match[3]), digits=len(match[2]))


def spelt_out(people: Sequence[Person], most_names: int) -> Work[list[Person]]:
    """The people, with an entry for each number of a range. A coupon is known by its number."""
    found = yield from each(lambda person: read(person.name), people)
    count = sum(coupons.size if coupons else 1 for coupons in found)
    if count > most_names:
        raise too_many_names(count, most_names)
    expanded = []
    for person, coupons in zip(people, found, strict=True):
        if not coupons:
            expanded.append(person)
            continue
        for label in coupons.labels():
            expanded.append(person._replace(id=f"{person.id}+{label}", name=label, written=label))
            yield
    return expanded
