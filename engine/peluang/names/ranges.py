"""A range of coupons, such as `1-300` or `A001-A250`."""

import re
from typing import NamedTuple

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
