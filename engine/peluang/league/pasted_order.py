"""A finishing order, as it is posted in a chat."""

import re
from collections.abc import Collection, Sequence

from peluang import names
from peluang.errors import InputError
from peluang.league.places import place
from peluang.text import folded

_BREAK = re.compile(r"(?<=[🥇🥈🥉]) ?|(?:[-–.):=]| )+")
_REMARK = re.compile(r" ?(?:[(:]|[-–] |[$€£]|\b(?:Rp|RM)\b).*[0-9].*")
_LONGEST_PLACE = 24


def _placed(line: str, known: Collection[str]) -> tuple[int, str] | None:
    """The longest start that is a place, and the rest. Johan alone is a name, and "Johan: Ani" is a place."""
    line = line.replace("*", "").lstrip("( ")
    for gap in [] if folded(line) in known else reversed([*_BREAK.finditer(line[:_LONGEST_PLACE])]):
        start, rest = line[: gap.start()], line[gap.end() :]
        marked = gap[0].strip() or not start.isalpha()
        if rest and marked and (rank := place(start)):
            return rank, rest
    return None


def read(text: str, roster: Sequence[str]) -> tuple[list[tuple[int, str]], list[str]]:
    """Places with their names, winner first unless the list gives places, and the lines that were left out."""
    known = set(map(folded, roster))
    listed, lines = names.parse(text), names.lines(text)
    placed = [_placed(" ".join(line.split()), known) for line in lines]
    found, left_out = list(enumerate(listed, 1)), []
    if sum(map(bool, placed)) > (len(lines) > 1):
        found = [each for each in placed if each]
        left_out = [line for line, each in zip(lines, placed, strict=True) if not each]
    if not found:
        raise InputError("Enter some names first.")
    return [
        (rank, name if folded(name) in known else _REMARK.sub("", name) or name) for rank, name in found
    ], left_out
