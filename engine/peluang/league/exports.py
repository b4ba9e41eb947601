"""Standings and results as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from peluang.league.model import League, Night, Result
from peluang.league.standings import Row
from peluang.numerals import plain

RESULT_HEADINGS = (
    "Date",
    "Night",
    "Player",
    "Place",
    "Knockouts",
    "Rebuys",
    "Re-entries",
    "Add-ons",
    "Winnings",
    "Round",
    "Buy-in",
    "Rebuy price",
    "Add-on price",
    "Format",
    "Head count",
    "Prize pool",
    "Paid places",
    "Weight",
)
# A spreadsheet would run a cell that starts with one of these. An apostrophe before it keeps it text.
RUNNABLE = ("=", "+", "-", "@", "\t", "\r")
# A spreadsheet may also split at these, which would let `Ani;=1+1` past the apostrophe.
# `csv` sees no need to quote the first two, nor the third in older Pythons.
_OTHER_SEPARATORS = (";", "\t", "\r")


def _text_cell(text: str) -> str:
    """The text, with an apostrophe before it if a spreadsheet would run it."""
    if text.lstrip("'").startswith(RUNNABLE):
        return f"'{text}"
    return text


def _number_cell(number: float | None) -> str:
    return "" if number is None else plain(number)


def _points_cell(hundredths: int) -> str:
    """The points with no trailing zeros. They are never a float, which would round a large total."""
    sign = "-" if hundredths < 0 else ""
    whole, part = divmod(abs(hundredths), 100)
    return f"{sign}{whole}.{part:02}".rstrip("0").rstrip(".")


def _csv(rows: Iterable[Sequence[str]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    quoting_writer = csv.writer(output, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in rows:
        row_text = "".join(row)
        if any(separator in row_text for separator in _OTHER_SEPARATORS):
            quoting_writer.writerow(row)
        else:
            writer.writerow(row)
    return output.getvalue()


def standings_csv(rows: Sequence[Row]) -> str:
    """The standings, a row a player. Someone who has not played enough has no rank."""
    lines = [["rank", "player", "points", "played"]]
    for row in rows:
        rank = str(row.rank) if row.rank else ""
        lines.append([rank, _text_cell(row.player), _points_cell(row.hundredths), str(row.played)])
    return _csv(lines)


def _result_cells(result: Result) -> list[str]:
    """The cells from "Player" to "Round"."""
    player, *numbers = result
    return [_text_cell(player), *map(_number_cell, numbers)]


def _night_cells(night: Night) -> list[str]:
    """The cells from "Buy-in" to "Weight"."""
    _date, _title, _results, *numbers = night
    return [_number_cell(number) for number in numbers]


def results_csv(league: League) -> str:
    """Every result of the league, a row each, which the importer reads back whole."""
    rows: list[Sequence[str]] = [RESULT_HEADINGS]
    seen: set[tuple[str, str]] = set()
    for number, night in enumerate(league.nights, 1):
        title = night.title
        if not night.label or (night.date, night.title) in seen:
            title = f"{night.title} #{number}".strip()  # The importer tells nights apart by date and title.
        seen.add((night.date, night.title))
        night_cells = _night_cells(night)
        for result in night.results:
            rows.append([_text_cell(night.date), _text_cell(title), *_result_cells(result), *night_cells])
    return _csv(rows)
