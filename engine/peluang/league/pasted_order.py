"""A finishing order, as it is posted in a chat."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from peluang import names
from peluang.errors import InputError
from peluang.league.model import read_name
from peluang.league.places import place
from peluang.text import comparable

_BREAK = re.compile(r"(?<=[🥇🥈🥉]) ?|[-–.):= ]+")
_SHARED = re.compile(r"^([0-9]{1,4})[-–/][0-9]{1,4}(?=[.):] )")
_REMARK = re.compile(r" ?(?:[(:]|[-–] |[$€£]|\b(?:Rp|RM)\b).*[0-9].*| [0-9.,]+ ?(?:k|rb|ribu|jt|juta)$")
_LONGEST_PLACE = 24


class _Placed(NamedTuple):
    """`plain` is a number with only a space after it, which may as well start a date or a remark."""

    rank: int
    name: str
    plain: bool = False


def _in_cells(cells: Sequence[str], most: int) -> _Placed | None:
    """A number after the name may be points or a prize, so it must fit the length of the list."""
    name = next((cell for cell in cells if re.search(r"[^\W\d]", cell) and not cell[0].isdigit()), "")
    for at, cell in enumerate(cells):
        if name and cell != name and (rank := place(cell)) and (at < cells.index(name) or rank <= most):
            return _Placed(rank, name)
    return None


def _in_line(line: str, known: Collection[str]) -> _Placed | None:
    """The longest start that is a place, and the rest. Johan alone is a name, and "Johan: Ani" is a place."""
    line = _SHARED.sub(r"\1", line.replace("*", "").lstrip("( "))
    for gap in [] if comparable(line) in known else reversed([*_BREAK.finditer(line[:_LONGEST_PLACE])]):
        start, rest, marked = line[: gap.start()], line[gap.end() :], gap[0].strip()
        if rest and (marked or not start.isalpha()) and (rank := place(start)):
            return _Placed(rank, rest, start.isdigit() and not marked and comparable(rest) not in known)
    return None


def _bare(text: str, known: Collection[str]) -> str:
    """Without a medal, a prize or a remark, unless the roster has it so."""
    name = read_name(text)
    short = _REMARK.sub("", name).strip("🥇🥈🥉🏆 ") or name
    candidates = (name, short, short.rstrip("0123456789., "))
    return next((each for each in candidates if comparable(each) in known), short)


def read(text: str, roster: Sequence[str]) -> tuple[list[tuple[int, str]], list[str]]:
    """Places with their names, winner first unless the list gives places, and the lines that were left out."""
    known, table, lines = set(map(comparable, roster)), names.rows(text), names.lines(text)
    placed = [
        _in_cells(line.split("\t"), len(lines)) if "\t" in line.strip() else _in_line(line.strip(), known)
        for line in lines
    ]
    if sum(not each.plain for each in placed if each) > 1:
        placed = [None if each and each.plain else each for each in placed]
    if sum(map(bool, placed)) > (len(lines) > 1):
        found = [each[:2] for each in placed if each]
        left_out = [line for line, each in zip(lines, placed, strict=True) if not each]
    else:
        found, left_out = [(at, next(filter(None, row))) for at, row in enumerate(table, 1)], []
    if not found:
        raise InputError("Enter some names first.")
    return [(rank, _bare(name, known)) for rank, name in found], left_out
