"""`peluang standings`"""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from peluang.formula import parse, systems
from peluang.league import editing, exports, standings
from peluang.league.model import League, Rules
from peluang.league.sheets import cells, grids, reading, table
from peluang.work import finish
from peluang_site.commands import CommandError, read_file

ROLES = ("player", "place", "points", "date", "title", *cells.OF_A_RESULT, *cells.OF_A_NIGHT, "ignore")


def _column(text: str) -> tuple[int, str]:
    match = re.fullmatch(r"([A-Za-z]{1,3})=(\w+)", text)
    if not match or match[2] not in ROLES:
        raise argparse.ArgumentTypeError(
            f"write a letter and a role, such as C=place. The roles are {', '.join(ROLES)}"
        )
    return table.column_of(match[1]), match[2] * (match[2] != "ignore")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("must be a whole number")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV, TSV or xlsx")
    parser.add_argument("--formula", default=systems.DEFAULT, metavar="TEXT", help="default: %(default)s")
    parser.add_argument(
        "--best", type=_count, default=0, metavar="N", help="count each player's best N nights"
    )
    parser.add_argument("--minimum", type=_count, default=0, metavar="N", help="nights needed to be ranked")
    parser.add_argument(
        "--split-ties", action="store_true", help="tied players share the points of the places they cover"
    )
    parser.add_argument("--dates", choices=("day-first", "month-first"), help="how to read 03/08/2026")
    parser.add_argument("--numbers", choices=("places", "points"), help="what unlabelled numbers are")
    parser.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="LETTER=ROLE",
        help="reassign a column, such as C=place or F=ignore",
    )
    parser.set_defaults(run=run)


def _standings(sheet: reading.Reading, rules: Rules) -> tuple[str, list[str]]:
    """The CSV, and the notes that go with it."""
    if sheet.problems:
        advice = "Mend the sheet, or reassign a column with --column:"
        raise CommandError("\n".join([advice, *map(str, sheet.problems)]))
    notes = [f"Left out: {line}" for line in sheet.left_out]
    nights = []
    for night, repeated in zip(sheet.nights, editing.repeats([], sheet.nights), strict=True):
        if repeated:
            notes.append(f"Left out: {night.label}, which is in the sheet twice")
        else:
            nights.append(night)
    league = editing.add_nights(League("", rules), nights)
    season = finish(standings.season(league))
    for player, record in season.records.items():
        notes += [
            f"No points for {player} on {league.nights[at].label}: {s.failure}"
            for at, s in record.items()
            if s.failure
        ]
    return exports.standings_csv(season.rows), notes


def _unambiguous(
    sheets: Sequence[table.Grid], choices: reading.Choices, rules: Rules
) -> tuple[str, list[str]]:
    sheet = finish(reading.read(sheets, choices))
    if "numbers" in sheet.unanswered:
        as_points = finish(reading.read(sheets, choices._replace(points=True)))
        if sheet.problems != as_points.problems or sheet.nights != as_points.nights:
            raise CommandError(
                f"Are {sheet.questions['numbers']} places or points? Give --numbers places or --numbers points."
            )
    result = _standings(sheet, rules)
    if "dates" in sheet.unanswered:
        other = finish(reading.read(sheets, choices._replace(day_first=False)))
        if _standings(other, rules)[0] != result[0]:
            raise CommandError(
                f"Is {sheet.questions['dates']} day first? Give --dates day-first or --dates month-first."
            )
    return result


def run(options: argparse.Namespace) -> None:
    rules = Rules(parse(options.formula).text, options.best, options.minimum, options.split_ties)
    sheets = finish(grids.from_file(read_file(options.file, table.MAX_FILE_BYTES)))
    choices = reading.Choices(
        dict(options.column),
        options.dates and options.dates == "day-first",
        options.numbers and options.numbers == "points",
    )
    csv, notes = _unambiguous(sheets, choices, rules)
    sys.stderr.writelines(f"{note}\n" for note in notes)
    sys.stdout.write(csv)
