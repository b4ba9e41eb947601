"""A finishing order, as it is posted in a chat."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from peluang.errors import InputError
from peluang.league.model import read_name
from peluang.league.places import place
from peluang.names import lines as pasted_lines
from peluang.names import proposal
from peluang.names.model import MAX_NAMES
from peluang.slicing.work import finish
from peluang.text import comparable

# What may come between a place and a name: nothing after a medal, or else spaces and punctuation.
_GAP = re.compile(r"(?<=[🥇🥈🥉]) ?|[-–.):= ]+")
# A shared place, as in "3-4. Citra". Its first number is kept.
_SHARED = re.compile(r"^([0-9]{1,4})[-–/][0-9]{1,4}(?=[.):] )")
_REMARK = re.compile(
    r" ?(?:[(:]|[-–] |[$€£]|\b(?:Rp|RM)\b).*[0-9].*"  # "(2 KO)", ": 56.4", "- $20" or "Rp 50.000"
    r"| ?\([^)]*\)$"  # "(late)"
    r"| [0-9.,]+ ?(?:k|rb|ribu|jt|juta)$"  # "500rb"
)
_TITLE = re.compile(
    r"(?i)\W*(?:results?|hasil|keputusan|urutan|finishing|standings|klasemen|poker|game|night|last night"
    r"|tonight|malam|minggu|week|turnamen|tournament)\b|.*[0-9]{1,2}[-/ ](?:[0-9]{1,2}|[a-z]{3,9})\b"
)
_LETTER = re.compile(r"[^\W\d]")
_LONGEST_PLACE = 24


class _Placed(NamedTuple):
    """A line that gives a place and a name.

    It is `doubtful` if its number has only a space after it, and so may as well start a date or a remark.
    """

    rank: int
    name: str
    doubtful: bool = False


def _is_name(cell: str) -> bool:
    return _LETTER.search(cell) is not None and not cell[0].isdigit()


def _in_cells(cells: Sequence[str], list_length: int) -> _Placed | None:
    """The first name and the first place in a spreadsheet's row."""
    name = next((cell for cell in cells if _is_name(cell)), None)
    if name is None:
        return None
    name_column = cells.index(name)
    for column, cell in enumerate(cells):
        rank = place(cell)
        if cell == name or not rank:
            continue
        # A number after the name may be points or a prize, so it must fit the length of the list.
        if column < name_column or rank <= list_length:
            return _Placed(rank, name)
    return None


def _in_line(line: str, known: Collection[str]) -> _Placed | None:
    """The longest start of the line that is a place, with the rest as the name."""
    line = line.replace("*", "").lstrip("( ")  # Asterisks are a chat's bold type.
    line = _SHARED.sub(r"\1", line)
    if comparable(line) in known:
        return None
    gaps = list(_GAP.finditer(line[:_LONGEST_PLACE]))
    for gap in reversed(gaps):
        start = line[: gap.start()]
        rest = line[gap.end() :]
        punctuation = gap[0].strip()
        if start.isalpha() and not punctuation:
            continue  # "Johan Lee" is a name, and "Johan: Ani" is a place.
        rank = place(start)
        if rank and rest:
            doubtful = start.isdigit() and not punctuation and comparable(rest) not in known
            return _Placed(rank, rest, doubtful)
    return None


def _places(lines: Sequence[str], known: Collection[str]) -> dict[int, _Placed]:
    """The lines that give a place, by their index. Doubtful ones are dropped once two others are sure."""
    found = {}
    for at, line in enumerate(lines):
        if "\t" in line.strip():
            placed = _in_cells(line.split("\t"), len(lines))
        else:
            placed = _in_line(line.strip(), known)
        if placed:
            found[at] = placed
    sure = {at: placed for at, placed in found.items() if not placed.doubtful}
    return sure if len(sure) > 1 else found


def _bare_name(text: str, known: Collection[str]) -> str:
    """The name without a medal, a prize or a remark, unless the roster has it so."""
    name = read_name(text)
    without_remark = _REMARK.sub("", name).strip("🥇🥈🥉🏆 ") or name
    without_number = without_remark.rstrip("0123456789., ")
    before_a_dash = re.split(" [-–] |: ", without_remark)[0]
    for candidate in (name, without_remark, without_number, before_a_dash):
        if comparable(candidate) in known:
            return candidate
    return without_remark


def _without_places(lines: Sequence[str], known: Collection[str]) -> tuple[list[str], list[str]]:
    """The names in a list that gives no places, and the titles and remarks around them."""
    text = "\n".join(lines)
    review = finish(proposal.for_text(text, MAX_NAMES)) or finish(proposal.as_typed(text, MAX_NAMES))
    lines = [row.text for row in review.rows]
    names = {}
    for at, row in enumerate(review.rows):
        if at in review.ticked and review.heading is not None:
            names[at] = review.person(at).written
        elif at in review.ticked:
            names[at] = next(filter(_is_name, row.filled), row.text)
        elif comparable(_bare_name(row.text, known)) in known:
            names[at] = row.text
    first = min(names, default=0)
    if len(names) > 2 and _TITLE.match(names[first]) and comparable(names[first]) not in known:
        del names[first]
    return [names[at] for at in sorted(names)], [line for at, line in enumerate(lines) if at not in names]


def read(text: str, known: Collection[str]) -> tuple[list[tuple[int, str]], list[str]]:
    """Places with their names, and the lines that were left out.

    A list that gives no places is read winner first. `known` has the players' comparable spellings.
    """
    cleaned = finish(pasted_lines.cleaned(text, MAX_NAMES))
    lines = [pasted_lines.SENDER.sub("", line) for line in cleaned if line.strip()]
    if len(lines) == 1:
        lines = pasted_lines.cut(lines[0])
    places = _places(lines, known)
    enough = 2 if len(lines) > 1 else 1  # One place among several lines does not make a numbered list.
    if len(places) >= enough:
        found = [(placed.rank, placed.name) for placed in places.values()]
        left_out = [line for at, line in enumerate(lines) if at not in places]
    else:
        names, left_out = _without_places(lines, known)
        found = list(enumerate(names, 1))
    if not found:
        raise InputError("Enter some names first.")
    return [(rank, _bare_name(name, known)) for rank, name in found], left_out
