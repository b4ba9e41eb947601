"""Telling which line is which after the text has been edited, so that people keep their ids."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from peluang.lists import model
from peluang.lists.model import NameList
from peluang.names.model import Choices, Line
from peluang.slicing.work import Work, each
from peluang.text import comparable, spelling_distance

_NUMBERING = re.compile(r"^\W*[0-9]*\W*")
# How many of the lines that went from one place are compared with each line that came there.
_NEIGHBOURS = 3


class Match(NamedTuple):
    """The new lines with their ids, and whether they are mostly other people than the list had."""

    lines: tuple[Line, ...]
    is_other_people: bool


def match(earlier: NameList, fresh: tuple[Line, ...]) -> Work[Match]:
    """Give each fresh line the id of the earlier line that it is, if there is one.

    A line is known by its text, then by its person's name, and last by a like spelling in the same place.
    """
    old_names = yield from _names_by_line(earlier.lines, earlier.choices)
    new_names = yield from _names_by_line(
        fresh, Choices(commas_are_columns=earlier.choices.commas_are_columns)
    )
    ids: dict[str, str] = {}
    yield from _pair(earlier.lines, fresh, ids, _text_without_number, _text_without_number)
    yield from _pair(
        earlier.lines, fresh, ids, lambda line: old_names.get(line.id), lambda line: new_names.get(line.id)
    )
    same_people = len(set(ids.values()) & set(old_names))
    were_replaced = 2 * same_people < len(old_names)
    are_newcomers = 2 * same_people < len(new_names) or not new_names
    is_other_people = were_replaced and are_newcomers
    one_line_changed = len(fresh) - len(ids) == 1
    left_out = {line for line, included in earlier.choices.lines.items() if not included} - set(ids.values())
    if one_line_changed or not is_other_people:
        # A line that was left out by hand is not, once it says something else.
        correctable = [line for line in earlier.lines if line.id not in left_out]
        corrections = yield from _pair_corrections(correctable, fresh, ids, old_names | new_names)
        if corrections:
            is_other_people = False  # Or a list of one could never be corrected.
    lines = tuple(Line(ids.get(line.id, line.id), line.text) for line in fresh)
    return Match(lines, is_other_people)


def keep_ids(earlier: Sequence[Line], lines: tuple[Line, ...], settled: set[str]) -> Work[tuple[Line, ...]]:
    """The lines, where one whose id is not `settled` takes that of an unsettled earlier one in its place.

    A name that is being typed changes at each pause, and is one line all along.
    """
    old = [line for line in earlier if line.id not in settled]
    new = [line for line in lines if line.id not in settled]
    ids: dict[str, str] = {}
    yield from _pair(old, new, ids, lambda _line: "", lambda _line: "")
    return tuple(Line(ids.get(line.id, line.id), line.text) for line in lines)


def _names_by_line(lines: tuple[Line, ...], choices: Choices) -> Work[dict[str, str]]:
    reading = yield from model.reading(lines, choices._replace(expand_ranges=False))
    people = [person for person in reading.people if person.id == person.line]
    return dict((yield from each(lambda person: (person.id, comparable(person.name)), people)))


def _text_without_number(line: Line) -> str:
    """The line without its numbering, which shifts when someone above is added. A bare number stays."""
    rest = _NUMBERING.sub("", line.text)
    return rest if len(rest) > 1 and rest[0].isalpha() else line.text


def _pair(
    old: Sequence[Line],
    new: Sequence[Line],
    ids: dict[str, str],
    old_key: Callable[[Line], str | None],
    new_key: Callable[[Line], str | None],
) -> Work[None]:
    """Pair unpaired lines that have equal keys. Namesakes pair by their whole text, then in order."""
    for by_whole_text in (True, False):
        paired = set(ids.values())
        waiting: dict[tuple[str | None, str], deque[str]] = {}
        for line in old:
            if line.id not in paired and old_key(line) is not None:
                key = old_key(line), line.text if by_whole_text else ""
                waiting.setdefault(key, deque()).append(line.id)
            yield
        for line in new:
            candidates = waiting.get((new_key(line), line.text if by_whole_text else ""))
            if candidates and line.id not in ids:
                ids[line.id] = candidates.popleft()
            yield


def _pair_corrections(
    old: Sequence[Line], new: Sequence[Line], ids: dict[str, str], names: dict[str, str]
) -> Work[int]:
    """Pair lines that follow the same known line and are spelt alike. Return how many were paired."""
    paired = set(ids.values())
    gone_after: dict[str | None, list[Line]] = {}
    anchor = None
    for line in old:
        if line.id in paired:
            anchor = line.id
        else:
            gone_after.setdefault(anchor, []).append(line)
    count = 0
    anchor = None
    for line in new:
        yield
        if line.id in ids:
            anchor = ids[line.id]
            continue
        name = names.get(line.id) or comparable(line.text)
        gone = gone_after.get(anchor, [])
        for candidate in gone[:_NEIGHBOURS]:
            if _is_correction(names.get(candidate.id) or comparable(candidate.text), name):
                ids[line.id] = candidate.id
                gone.remove(candidate)
                count += 1
                break
    return count


def _is_correction(old: str, new: str) -> bool:
    """Whether one is the other with a slip mended, or with a surname or a title added."""
    shorter, longer = sorted((old[:40], new[:40]), key=len)
    if len(shorter) >= 3 and (longer.startswith(shorter) or longer.endswith(shorter)):
        return True
    most_slips = max(1, len(longer) // 4)
    if len(shorter) < 3 or len(longer) - len(shorter) > most_slips:
        return False
    return spelling_distance(shorter, longer) <= most_slips
