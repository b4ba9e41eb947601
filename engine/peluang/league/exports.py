"""Standings and results as CSV."""

from collections.abc import Sequence

from peluang.league.editing import has_own_points
from peluang.league.model import League, Night, Result
from peluang.league.standings import Row
from peluang.text.numerals import plain
from peluang.text.spreadsheet import Figure, text_cell, to_csv

STANDINGS_HEADINGS = ("rank", "player", "points", "played")
# The importer knows our own file by these, so they are the same in every language.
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
POINTS_HEADING = "Points"  # Only where some night keeps its sheet's points.
NIGHT_NUMBERS = ("buy_in", "rebuy_price", "addon_price", "format", "players", "pool", "paid", "weight")


def _number_cell(number: float | None) -> str:
    return "" if number is None else Figure(plain(number))


def _points_cell(hundredths: int) -> str:
    """The points with no trailing zeros. They are never a float, which would round a large total."""
    sign = "-" if hundredths < 0 else ""
    whole, part = divmod(abs(hundredths), 100)
    return Figure(f"{sign}{whole}.{part:02}".rstrip("0").rstrip("."))


def standings_csv(
    rows: Sequence[Row], headings: Sequence[str] = STANDINGS_HEADINGS, decimal_mark: str = "."
) -> str:
    """The standings, a row a player. Someone who has not played enough has no rank."""
    lines = [headings]
    for row in rows:
        rank = str(row.rank) if row.rank else ""
        lines.append([rank, text_cell(row.player), _points_cell(row.hundredths), str(row.played)])
    return to_csv(lines, decimal_mark)


def _result_cells(result: Result) -> list[str]:
    """The cells from "Player" to "Round"."""
    player, *numbers, _points = result
    return [text_cell(player), *map(_number_cell, numbers)]


def _night_cells(night: Night) -> list[str]:
    """The cells from "Buy-in" to "Weight"."""
    return [_number_cell(getattr(night, name)) for name in NIGHT_NUMBERS]


def results_csv(league: League, decimal_mark: str = ".") -> str:
    """Every result of the league, a row each, which the importer reads back whole."""
    has_points = any(map(has_own_points, league.nights))
    rows: list[Sequence[str]] = [(*RESULT_HEADINGS, POINTS_HEADING) if has_points else RESULT_HEADINGS]
    seen: set[tuple[str, str]] = set()
    for number, night in enumerate(league.nights, 1):
        title = night.title
        while not (night.date or title) or (night.date, title) in seen:
            title = f"{title[:150]} #{number}".strip()  # The importer tells nights apart by date and title.
        seen.add((night.date, title))
        night_cells = _night_cells(night)
        for result in night.results:
            points = [_number_cell(result.points)] if has_points else []
            rows.append(
                [text_cell(night.date), text_cell(title), *_result_cells(result), *night_cells, *points]
            )
    return to_csv(rows, decimal_mark)
