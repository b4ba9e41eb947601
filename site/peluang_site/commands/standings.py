"""`peluang standings`: score a league's sheet, and print the standings as CSV."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from peluang.formula import parse, systems
from peluang.league import editing, exports, importing, repeats, standings
from peluang.league.model import League, Rules
from peluang.league.sheets import meanings, planning, reading, roles
from peluang.slicing.work import finish
from peluang.tables import files, grid
from peluang_site.commands import CommandError, read_file

ROLES = (
    "player",
    "place",
    "points",
    "profit",
    "time",
    "bonus",
    "date",
    "title",
    *roles.OF_A_RESULT,
    *roles.OF_A_NIGHT,
    "ignore",
)
MOST_COLUMNS_NAMED = 12
LETTER_AND_ROLE = re.compile(r"(?P<letter>[A-Za-z]{1,3})=(?P<role>\w+)")
# What each flag's value means to `reading.Choices`. Without the flag, the question stays open.
DAY_FIRST = {"day-first": True, "month-first": False}
ARE_POINTS = {"places": False, "points": True}


class Report(NamedTuple):
    """The standings, and notes on whatever did not count towards them."""

    csv: str
    notes: list[str]


def _column(text: str) -> tuple[int, str]:
    """Return the column and the role that a value such as "C=place" names."""
    match = LETTER_AND_ROLE.fullmatch(text)
    if not match or match["role"] not in ROLES:
        raise argparse.ArgumentTypeError(
            f"write a letter and a role, such as C=place. The roles are {', '.join(ROLES)}"
        )
    column = grid.column_of(match["letter"])
    if match["role"] == "ignore":
        return column, ""  # The reader leaves out a column with an empty role.
    return column, match["role"]


def _rows(text: str) -> range:
    match = re.fullmatch(r"([0-9]{1,7})-([0-9]{1,7})", text)
    if not match or int(match[1]) > int(match[2]):
        raise argparse.ArgumentTypeError("write the first and the last row, such as 3-40")
    return range(int(match[1]), int(match[2]) + 1)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("must be a whole number")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Give the command's parser its arguments."""
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV, TSV or xlsx")
    parser.add_argument("--formula", default=systems.DEFAULT, metavar="TEXT", help="default: %(default)s")
    parser.add_argument(
        "--best", type=_count, default=0, metavar="N", help="count each player's best N nights"
    )
    parser.add_argument("--minimum", type=_count, default=0, metavar="N", help="nights needed to be ranked")
    parser.add_argument(
        "--split-ties", action="store_true", help="tied players share the points of the places they cover"
    )
    parser.add_argument("--dates", choices=list(DAY_FIRST), help="how to read 03/08/2026")
    parser.add_argument("--numbers", choices=list(ARE_POINTS), help="what unlabelled numbers are")
    parser.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="LETTER=ROLE",
        help="reassign a column, such as C=place or F=ignore",
    )
    parser.add_argument(
        "--tab", action="append", default=[], metavar="NAME", help="read only the tabs so named"
    )
    parser.add_argument(
        "--rows", type=_rows, metavar="FIRST-LAST", help="read only these rows, with the headings"
    )
    parser.add_argument("--shape", choices=list(planning.SHAPES), help="how the table holds its results")
    parser.add_argument(
        "--keep-points", action="store_true", help="score by the sheet's own points and bonuses"
    )
    parser.add_argument("--accept", action="store_true", help="take a reading that looks wrong as it is")
    parser.set_defaults(run=run)


def _assumptions(sheet: reading.Reading) -> list[str]:
    """Return a line on how each tab was read, and on each thing that the sheet left open."""
    lines = []
    for tab in sheet.tabs_read:
        columns = tab.plan.columns
        used = [
            f"{grid.letter(at)}={column.role} ({column.reason})"
            for at, column in sorted(columns.items())
            if column.role
        ]
        more = ", …" if len(used) > MOST_COLUMNS_NAMED else ""
        shape = planning.SHAPES[tab.plan.shape].name
        lines.append(
            f"Read: {tab.plan.table.grid.prefix}{shape}; {', '.join(used[:MOST_COLUMNS_NAMED])}{more}"
        )
    if sheet.has_unlabelled_numbers and sheet.choices.points is None:
        taken, other = ("points", "places") if sheet.highest_wins else ("places", "points")
        lines.append(f"Assumed: the unlabelled numbers are {taken}. If not, give --numbers {other}.")
    if "dates" in sheet.unanswered:
        lines.append(
            f"Assumed: {sheet.questions['dates']} is day first. The standings are the same either way."
        )
    return [*lines, *map(str, reading.hidden_rows(sheet))]


def _report(sheet: reading.Reading, rules: Rules) -> Report:
    """Return the standings for one reading of the sheet."""
    if sheet.problems:
        advice = "Mend the sheet, or reassign a column with --column:"
        raise CommandError("\n".join([advice, *map(str, sheet.problems)]))
    notes = [*_assumptions(sheet), *(f"Left out: {line}" for line in sheet.left_out)]
    nights = []
    for night, repeated in zip(sheet.nights, finish(repeats.find(League(""), sheet.nights)), strict=True):
        if repeated:
            notes.append(f"Left out: {night.label}, which is in the sheet twice")
        else:
            nights.append(night)
    if sheet.choices.keeps_points and not sheet.own_scoring:
        raise CommandError("This sheet gives no points for each result, so there are none to keep.")
    scoring = sheet.own_scoring if sheet.choices.keeps_points else None
    league = importing.apply(League("", rules), importing.Import(editing.with_ids(nights), scoring))
    season = finish(standings.season(league))
    for player, record in season.records.items():
        for night_index, score in record.items():
            if score.failure:
                label = league.nights[night_index].label
                notes.append(f"No points for {player} on {label}: {score.failure}")
    return Report(exports.standings_csv(season.rows), notes)


def _numbers_flag(meaning: meanings.Meaning) -> str:
    return {None: "", False: " --numbers places", True: " --numbers points"}[meaning.choices.points]


def _in_words(meaning: meanings.Meaning) -> str:
    return f"{meaning.winner} won {meaning.wins} of {meaning.nights}"


def _tab_choices(tabs: Sequence[grid.Grid], options: argparse.Namespace) -> dict[str, planning.TabChoices]:
    names = [tab.name for tab in tabs]
    for name in options.tab:
        if name not in names:
            raise CommandError(
                f"There is no tab “{name}”. The file has: {', '.join(filter(None, names)) or 'none'}."
            )
    choices = {}
    for tab in tabs:
        own = planning.TabChoices(
            included=tab.name in options.tab if options.tab else None, shape=options.shape
        )
        if options.rows:
            above = frozenset(line.number for line in tab.lines if line.number < options.rows.start)
            own = own._replace(last_row=options.rows[-1], skipped_rows=above)
        choices[tab.name] = own
    return choices


def _unambiguous_report(
    tabs: Sequence[grid.Grid], choices: reading.Choices, rules: Rules, accept: bool
) -> Report:
    """Return the standings. Where an open question would change them, ask for the flag that settles it."""
    sheet = finish(reading.read(tabs, choices))
    if "shape" in sheet.unanswered:
        ways = [
            f"--shape {each.shape}{_numbers_flag(each)}: {_in_words(each)}"
            for each in finish(meanings.of_shapes(sheet))
        ]
        raise CommandError(
            "\n".join(["This sheet can be read in more than one way. Give one of these:", *ways])
        )
    if "numbers" in sheet.unanswered:
        as_points = finish(reading.read(tabs, choices._replace(points=True)))
        if sheet.problems != as_points.problems or sheet.nights != as_points.nights:
            examples = sheet.questions["numbers"]
            asked = f"Are {examples} places or points? {sheet.why_numbers_are_asked} Give one of these:"
            ways = [
                f"{_numbers_flag(each).strip()}: {_in_words(each)}"
                for each in finish(meanings.of_numbers(sheet))
            ]
            raise CommandError("\n".join([asked, *ways]))
        sheet = finish(reading.read(tabs, choices._replace(points=False)))
    report = _report(sheet, rules)
    if sheet.doubts and not accept:
        advice = (
            "This looks wrong. Change it with --column, --rows or --tab, or give --accept if it is right:"
        )
        raise CommandError("\n".join([advice, *(str(doubt.message) for doubt in sheet.doubts)]))
    if "dates" in sheet.unanswered:
        month_first = finish(reading.read(tabs, choices._replace(day_first=False)))
        if _report(month_first, rules).csv != report.csv:
            example = sheet.questions["dates"]
            raise CommandError(f"Is {example} day first? Give --dates day-first or --dates month-first.")
    return report


def run(options: argparse.Namespace) -> None:
    """Print the standings, and on standard error the notes that go with them."""
    rules = Rules(parse(options.formula).text, options.best, options.minimum, options.split_ties)
    content = read_file(options.file, grid.MAX_FILE_BYTES)
    tabs = finish(files.from_file(content))
    choices = reading.Choices(
        roles=dict(options.column),
        day_first=DAY_FIRST.get(options.dates),
        points=ARE_POINTS.get(options.numbers),
        tabs=_tab_choices(tabs, options),
        keeps_points=options.keep_points,
    )
    report = _unambiguous_report(tabs, choices, rules, options.accept)
    for note in report.notes:
        print(note, file=sys.stderr)
    sys.stdout.write(report.csv)
