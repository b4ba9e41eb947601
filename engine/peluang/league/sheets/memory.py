"""The organiser's answers, kept with the league so that next month's copy of the sheet asks nothing.

That copy has more rows or columns, so each is remembered by its text and not by its position.
"""

import json
from collections.abc import Sequence

from peluang.errors import InputError
from peluang.league.sheets import dates, planning, roles
from peluang.league.sheets.planning import TabChoices
from peluang.league.sheets.reading import Choices, Reading
from peluang.league.sheets.tabs import Tab
from peluang.storage import records
from peluang.storage.records import field, field_or_none, items, mapping
from peluang.tables.grid import NO_LINE, Grid, Line

VERSION = 1
_ANSWERS = ("day_first", "points", "zero_is_played", "keeps_points")
_MOST_REMEMBERED = 200


def _label(line: Line) -> str:
    """A row's first text that is no bare number, since ranks change from month to month."""
    return next((text for text in line.filled if not text.isdecimal()), line.filled[0])


def _column_key(headings: Line, at: int) -> str:
    """Its heading, numbered if an earlier column has it too; or else its position."""
    heading = headings.text(at)
    earlier = sum(1 for other, text in headings.cells.items() if other < at and text == heading)
    return f"{heading}#{earlier}" if heading else f"#{at}"


def dumps(reading: Reading) -> str:
    """The answers that this reading rests on."""
    choices = reading.choices
    record = {
        "version": VERSION,
        **{name: getattr(choices, name) for name in _ANSWERS},
        "overrule_headings": choices.overrule_headings,
        "are_strokes": choices.are_strokes,
        "accepted": sorted(doubt.key for doubt in reading.doubts),
        "tabs": [_tab_record(tab, choices.for_tab(tab.name)) for tab in reading.tabs[:_MOST_REMEMBERED]],
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def _tab_record(tab: Tab, own: TabChoices) -> dict[str, object]:
    headings = tab.plan.table.headings
    below = [line for line in tab.grid.lines if own.last_row and line.number > own.last_row]
    return {
        "name": tab.name,
        "is_read": not tab.left_out_because,
        "included": own.included,
        "headings": (headings.filled or tab.grid.lines[0].filled)[:_MOST_REMEMBERED],
        "has_headings": None if own.heading_row is None else own.heading_row > 0,
        "shape": own.shape,
        "roles": {_column_key(headings, at): role for at, role in own.roles.items()},
        "first_cut_off": _label(below[0]) if below else None,
        "skipped": [_label(line) for line in tab.grid.lines if line.number in own.skipped_rows],
    }


def recall(text: str, grids: Sequence[Grid]) -> Choices:
    """The remembered choices, if this is the same sheet. Answers that cannot be read are asked again."""
    try:
        return _recall(records.load(text, VERSION), grids)
    except InputError:
        return Choices()


def _recall(record: object, grids: Sequence[Grid]) -> Choices:
    known = field(record, "tabs", list)
    by_name = {field(tab, "name", str): tab for tab in known}
    read = [tab for tab in known if field(tab, "is_read", bool)]
    tabs = {}
    is_the_same = False
    for grid in grids:
        # A new tab, or a paste of the file, is read as the last tab that was read, if it has those headings.
        for tab in [by_name[grid.name]] if grid.name in by_name else read[-1:]:
            headings = _heading_line(grid, items(tab, "headings", str))
            included = field_or_none(tab, "included", bool) if grid.name in by_name else None
            tabs[grid.name] = (_tab_choices(tab, grid, headings) if headings else TabChoices())._replace(
                included=included
            )
            is_the_same = is_the_same or (headings is not None and field(tab, "is_read", bool))
    if not is_the_same:
        return Choices()
    return Choices(
        tabs=tabs,
        day_first=field_or_none(record, "day_first", bool),
        points=field_or_none(record, "points", bool),
        overrule_headings=field(record, "overrule_headings", bool),
        are_strokes=field(record, "are_strokes", bool),
        zero_is_played=field_or_none(record, "zero_is_played", bool),
        keeps_points=field_or_none(record, "keeps_points", bool),
        accepted=frozenset(items(record, "accepted", str)),
    )


def _heading_line(grid: Grid, headings: list[str]) -> Line | None:
    """The line that has these headings. A date may have been corrected, or be written in another way."""
    fixed = {heading for heading in headings if not dates.names_a_night(heading)}
    for line in grid.lines[: planning.SEARCHED_LINES]:
        if fixed <= set(line.filled) and (
            len(fixed) > 2 or 2 * len(set(headings) & set(line.filled)) > len(headings)
        ):
            return line
    return None


def _tab_choices(record: object, grid: Grid, found: Line) -> TabChoices:
    has_headings = field_or_none(record, "has_headings", bool)
    headings = NO_LINE if has_headings is False else found
    known_roles = mapping(record, "roles", str)
    chosen = {}
    for at in range(max(found.cells) + 1 + len(known_roles)):
        role = known_roles.get(_column_key(headings, at), known_roles.get(f"#{at}"))
        if role in roles.ALL:
            chosen[at] = role
    body = [line for line in grid.lines if line.number > found.number]
    first_cut_off = field_or_none(record, "first_cut_off", str)
    ends = [line.number - 1 for line in body if _label(line) == first_cut_off]
    skipped = items(record, "skipped", str)
    shape = field_or_none(record, "shape", str)
    return TabChoices(
        heading_row=None if has_headings is None else headings.number,
        shape=shape if shape in planning.SHAPES else None,
        roles=chosen,
        last_row=ends[0] if len(ends) == 1 else None,
        skipped_rows=frozenset(
            line.number for line in body if _label(line) in skipped and _is_alone(line, body)
        ),
    )


def _is_alone(line: Line, body: Sequence[Line]) -> bool:
    """Whether no other row has its label. One of a night's many rows is not left out by its date."""
    return sum(1 for other in body if _label(other) == _label(line)) == 1
