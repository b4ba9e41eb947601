"""Finds a grid's headings, and what each column is for."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from peluang.league.places import place as read_place
from peluang.league.sheets import cells, dates
from peluang.league.sheets.table import Grid, Line
from peluang.work import Work

_SEARCHED_LINES = 30
_SAMPLED_LINES = 200
_SAMPLED_CELLS = 25
_NO_LINE = Line(0, [])


class Layout(NamedTuple):
    """`start` is the first line of the body.

    `labelled` says that a heading, not a guess, marks the places.
    """

    headings: Line
    start: int
    roles: dict[int, str]
    labelled: bool = False

    def columns(self, *roles: str) -> list[int]:
        return sorted(column for column, role in self.roles.items() if role in roles)

    @property
    def holds_points(self) -> bool:
        return bool(self.columns("points") and not self.columns("place"))

    def reassigned(self, roles: Mapping[int, str]) -> "Layout":
        chosen = {column: role for column, role in (self.roles | dict(roles)).items() if role}
        return self._replace(roles=chosen, labelled=self.labelled or "place" in roles.values())


def find(grid: Grid) -> Work[Layout]:
    lines = grid.lines[: _SEARCHED_LINES + _SAMPLED_LINES]
    for finder in (_side_by_side, _under_two_rows, _names_in_cells, _by_headings, _players_across):
        for at, line in enumerate(lines[:_SEARCHED_LINES]):
            if line.filled[1:] and not cells.stated_fact(line.filled)[0] and (layout := finder(lines, at)):
                return layout
            yield
    return _by_content(lines)


def _mostly(test: Callable[[str], object], lines: Sequence[Line], column: int) -> bool:
    """Of a column's first cells, leaving out titles, which stand alone on their rows."""
    filled = (line for line in lines if line.cell(column) and any(islice(filter(None, line.cells), 1, 2)))
    values = [line.cell(column) for line in islice(filled, _SAMPLED_CELLS)]
    return 2 * sum(bool(test(cell)) for cell in values) > len(values)


@lru_cache(maxsize=2048)
def _is_name(text: str) -> bool:
    return not cells.is_figure(text) and not dates.names_a_night(text)


def _first_of_each(roles: Mapping[int, str]) -> dict[int, str]:
    first = {role: column for column, role in sorted(roles.items(), reverse=True) if role}
    return {column: role for role, column in first.items()}


def _named(line: Line) -> dict[int, str]:
    return {column: role for column, cell in enumerate(line.cells) if (role := cells.role(cell))}


def _side_by_side(lines: Sequence[Line], at: int) -> Layout | None:
    """Headings of "Place" and "Player", again and again."""
    layout = Layout(lines[at], at + 1, _named(lines[at]), labelled=True)
    if (
        len(layout.columns("player")) == len(layout.columns("place")) > 1
        and len({lines[at].cell(column) for column in layout.columns("player")}) == 1
    ):
        kept = layout.columns("player", "place", *cells.OF_A_RESULT)
        return layout._replace(roles={column: layout.roles[column] for column in kept})
    return None


def _names_in_cells(lines: Sequence[Line], at: int) -> Layout | None:
    """Names under "1st", "2nd" and so on, or under a heading for each night with the places down the side."""
    line, body = lines[at], lines[at + 1 :]
    headed = [c for c, cell in enumerate(line.cells) if read_place(cell) or dates.names_a_night(cell)]
    if not any(_mostly(_is_name, body, c) for c in headed[:3]):
        return None
    names = [c for c in headed if _mostly(_is_name, body, c)]
    ranks = [read_place(line.cell(c)) for c in names]
    if len(names) < 2:
        return None
    if ranks == list(range(1, len(names) + 1)):
        others = {
            c: "players" if role == "player" else role
            for c, role in _named(line).items()
            if c not in names and role in ("date", "title", "player", *cells.OF_A_NIGHT)
        }
        return Layout(line, at + 1, _first_of_each(others) | dict.fromkeys(names, "player"), labelled=True)
    if not any(ranks) and names[0] and _mostly(read_place, body, names[0] - 1):
        return Layout(line, at + 1, {names[0] - 1: "place"} | dict.fromkeys(names, "player"), labelled=True)
    return None


def _under_two_rows(lines: Sequence[Line], at: int) -> Layout | None:
    """Names or dates, over "Place" and "Prize" again and again."""
    below = _named(lines[at])
    places = [
        column for column, role in below.items() if role == "place" and at and lines[at - 1].cell(column)
    ]
    if len(places) < 2:
        return None
    above = lines[at - 1]
    ours = {column: role for column, role in below.items() if column in places or role in cells.OF_A_RESULT}
    others = {
        c: role
        for c, role in (_named(above) | below).items()
        if role in ("player", "date", "title", *cells.OF_A_NIGHT)
    }
    if not {"player", "date", "title"} & set(others.values()):
        others[0] = "player" if dates.names_a_night(above.cell(places[0])) else "title"
    totals = [c for c, cell in enumerate(above.cells) if c > places[0] and cells.is_summary(cell)]
    ours = {
        column: role for column, role in ours.items() if column < min(totals, default=len(lines[at].cells))
    }
    return Layout(above, at + 1, _first_of_each(others) | ours, labelled=True)


def _with_endings(layout: Layout) -> Layout:
    """Headings that share a stem, such as "Week 1 Place" and "Week 1 KO", are about one result."""
    split = {column: cells.stem_and_role(layout.headings.cell(column)) for column in layout.columns("place")}
    shared = Counter(stem for stem, _ending in split.values())
    ranked = {stem for stem, ending in split.values() if ending in ("", "place")}
    roles, headings = dict(layout.roles), list(layout.headings.cells)
    for column, (stem, ending) in split.items():
        if ending and shared[stem] > 1 and stem in ranked:
            roles[column] = ending * (ending != "points")
            headings[column] = stem if ending == "place" else headings[column]
    return layout._replace(
        headings=layout.headings._replace(cells=headings),
        roles=roles,
        labelled=headings != layout.headings.cells,
    )


def _with_prizes(layout: Layout, body: Sequence[Line]) -> Layout:
    """What follows a place, under no heading or one such as "Prize", belongs to that place."""
    layout = _with_endings(layout)
    roles = dict(layout.roles)
    for place in layout.columns("place"):
        column = place + 1
        if (
            column not in roles
            and not layout.headings.cell(column)
            and any(line.cell(column) for line in body)
        ):
            roles[column] = "winnings"
        while column not in roles and (role := cells.role(layout.headings.cell(column))) in cells.OF_A_RESULT:
            repeated = sum(cells.role(cell) == role for cell in layout.headings.cells) >= len(
                layout.columns("place")
            )
            roles |= {column: role} if repeated else {}  # A single one at the end is the season's total.
            column += 1
    return layout._replace(roles={column: role for column, role in roles.items() if role})


def _borne_out(named: dict[int, str], body: Sequence[Line]) -> dict[int, str]:
    """What a column holds can overrule a heading that has two meanings."""
    roles = dict(named)
    for column, role in named.items():
        if role == "player" and _mostly(cells.is_figure, body, column):
            roles[column] = "players"
        elif role == "place" and _mostly(_is_name, body, column):  # A venue.
            roles[column] = ""
    layout = Layout(_NO_LINE, 0, roles)
    if not layout.columns("date", "title"):
        for column, rank in zip(layout.columns("round"), layout.columns("place"), strict=False):
            if len({line.cell(column) for line in body if read_place(line.cell(rank)) == 1}) > 1:
                roles[column] = "title"  # Rounds that each have a winner are nights.
    if not layout.columns("winnings"):
        for pool, rank in zip(layout.columns("pool"), layout.columns("place"), strict=False):
            rows = {(read_place(line.cell(rank)) == 1, line.cell(pool)) for line in body[:_SAMPLED_LINES]}
            if any(re.search("[1-9]", text) and (True, text) not in rows for _won, text in rows) and any(
                won and text for won, text in rows
            ):  # A "total prize" that differs from the winner's is each player's own.
                roles[pool] = "winnings"
    return roles


def _by_headings(lines: Sequence[Line], at: int) -> Layout | None:
    line, body = lines[at], lines[at + 1 :]
    named = _borne_out(_named(line), body)
    roles = _first_of_each(named)
    kinds = {role: column for column, role in roles.items()}
    surname = {c: "player" for c, cell in enumerate(line.cells) if cells.is_surname(cell)}
    roles |= surname
    nights = [
        c for c, cell in enumerate(line.cells) if dates.names_a_night(cell) and not _mostly(_is_name, body, c)
    ]
    if "player" in kinds and not nights and not {"date", "title", "place"} & kinds.keys():
        nights = [c for c, cell in enumerate(line.cells) if cell.isdecimal()]
    if "player" not in kinds and len(nights) > 1 and not any(map(str.isdecimal, line.cells[nights[0] :])):
        for column in reversed(range(nights[0])):
            if _mostly(_is_name, body, column):
                kinds["player"] = column
    if "player" not in kinds:
        return None
    if nights and "date" not in kinds and (nights[1:] or "place" not in kinds):
        return _with_prizes(
            Layout(line, at + 1, {kinds["player"]: "player"} | surname | dict.fromkeys(nights, "place")), body
        )
    if "place" in kinds:
        return Layout(line, at + 1, {c: role for c, role in roles.items() if role != "points"}, labelled=True)
    if "points" in kinds:
        return Layout(line, at + 1, roles, labelled=True)
    unknown = [
        c
        for c, cell in enumerate(line.cells)
        if c not in named and not cells.is_summary(cell) and _mostly(cells.is_figure, body, c)
    ]
    if not unknown:
        return None
    # Without a column of dates, several such columns are nights by other names, such as venues.
    unknown = [c for c in unknown if c > kinds["player"]] or unknown
    return Layout(
        line,
        at + 1,
        roles | dict.fromkeys(unknown[: 1 if {"date", "title"} & kinds.keys() else None], "place"),
    )


def _players_across(lines: Sequence[Line], at: int) -> Layout | None:
    line, body = lines[at], lines[at + 1 :]
    named = {c: "players" if role == "player" else role for c, role in _named(line).items()}
    roles = _first_of_each(
        {c: role for c, role in named.items() if role in ("date", "title", *cells.OF_A_NIGHT)}
    )
    roles = {
        c: role for c, role in roles.items() if role in ("date", "title") or not _mostly(_is_name, body, c)
    }
    if not {"date", "title"} & set(roles.values()):
        if not _mostly(dates.names_a_night, body, 0):
            return None
        roles[0] = "title"
    players = [
        c
        for c, cell in enumerate(line.cells)
        if c not in roles
        and cell
        and (_is_name(cell) or (cell.isalpha() and read_place(cell)))
        and not cells.is_summary(cell)
        and named.get(c) not in (*cells.OF_A_RESULT, "place", "points")
        and _mostly(cells.is_figure, body, c)
        and cell.lower() not in ("no", "no.", "#")
    ]
    nights = [
        tuple(row.cell(c) for c, role in roles.items() if role in ("date", "title"))
        for row in body[:_SAMPLED_LINES]
    ]
    if len(players) < 2 or 2 * len(set(nights)) < len(nights):
        return None
    return _with_prizes(Layout(line, at + 1, roles | dict.fromkeys(players, "place")), body)


def _by_content(lines: Sequence[Line]) -> Layout:
    """For cells pasted without headings, or under headings that we do not know."""
    start = next(
        (
            at
            for at, line in enumerate(lines)
            if len(line.filled) > 1 and any(map(cells.is_figure, line.filled))
        ),
        0,
    )
    body, headings = (
        lines[start:],
        lines[start - 1] if start and len(lines[start - 1].filled) > 1 else _NO_LINE,
    )
    roles = {}
    for column in range(max((len(line.cells) for line in body[:_SAMPLED_LINES]), default=0)):
        tests: dict[str, Callable[[str], object]] = {
            "date": dates.readings,
            "title": dates.names_a_night,
            "place": cells.is_figure,
            "player": _is_name,
        }
        roles[column] = cells.role(headings.cell(column)) or next(
            (role for role, test in tests.items() if _mostly(test, body, column)), ""
        )
    return Layout(headings, start, _first_of_each(roles))
