"""Standings and results as CSV."""

from collections.abc import Iterable, Sequence

from peluang.league.model import League
from peluang.league.standings import Row
from peluang.numerals import plain

RESULT_HEADINGS = (
    "Date", "Night", "Player", "Place", "Knockouts", "Rebuys", "Re-entries", "Add-ons", "Winnings", "Round", "Buy-in",
    "Rebuy price", "Add-on price", "Format", "Head count", "Prize pool", "Paid places", "Weight",
)  # fmt: skip
# A spreadsheet would run a cell that starts with one of these. An apostrophe before it keeps it text.
RUNNABLE = ("=", "+", "-", "@", "\t", "\r")


class Number(str):
    """Digits that need no guarding, even with a minus sign."""


def _cell(value: str | float | None) -> str:
    if not isinstance(value, str):
        return "" if value is None else plain(value)
    if value.lstrip("'").startswith(RUNNABLE) and not isinstance(value, Number):
        value = f"'{value}"
    return '"{}"'.format(value.replace('"', '""')) if any(mark in value for mark in ',";\n\r\t') else value


def _csv(rows: Iterable[Sequence[str | float | None]]) -> str:
    return "".join(",".join(map(_cell, row)) + "\n" for row in rows)


def standings_csv(rows: Sequence[Row]) -> str:
    def points(hundredths: int) -> Number:
        whole, part = divmod(abs(hundredths), 100)
        return Number(f"{'-' * (hundredths < 0)}{whole}.{part:02}".rstrip("0").rstrip("."))

    lines = ((row.rank or None, row.player, points(row.hundredths), row.played) for row in rows)
    return _csv([("rank", "player", "points", "played"), *lines])


def results_csv(league: League) -> str:
    """A row a result, which the importer reads back whole."""
    rows: list[Sequence[str | float | None]] = [RESULT_HEADINGS]
    labels: set[tuple[str, str]] = set()
    for at, night in enumerate(league.nights, 1):
        distinct = night.label and (night.date, night.title) not in labels
        labels.add((night.date, night.title))
        title = night.title if distinct else f"{night.title} #{at}".strip()
        rows += [(night.date, title, *result, *night[3:]) for result in night.results]
    return _csv(rows)
