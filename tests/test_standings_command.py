"""`peluang standings`"""

import csv
import json
from pathlib import Path
from typing import NamedTuple

import pytest

from peluang_site import cli

SHEETS = Path(__file__).parent / "cases/sheets"
SAMPLES = json.loads((SHEETS / "expected.json").read_text())


class Result(NamedTuple):
    status: int
    lines: list[str]
    error: str


@pytest.fixture
def standings(tmp_path, capsys):
    """Runs the command on a sheet, which is a path or the text of a CSV file."""

    def run(sheet, *flags):
        if isinstance(sheet, str):
            (tmp_path / "sheet.csv").write_text(sheet)
            sheet = tmp_path / "sheet.csv"
        status = cli.main(["standings", str(sheet), "--formula", "p - f + 1", *flags])
        printed = capsys.readouterr()
        return Result(status, printed.out.splitlines(), printed.err)

    return run


@pytest.mark.parametrize("case", SAMPLES, ids=lambda case: case["file"])
def test_the_sample_sheets_give_their_points(standings, case):
    result = standings(SHEETS / case["file"], "--formula", case["formula"])
    assert result.status == 0
    assert result.lines[0] == "rank,player,points,played"
    assert {row["player"]: float(row["points"]) for row in csv.DictReader(result.lines)} == case["points"]


def test_unclear_numbers_name_the_flag_that_settles_them(standings):
    sheet = "Player,Week 1,Week 2\nAni,5,3\nBudi,2,9\n"
    unsettled = standings(sheet)
    assert unsettled.status == 1
    assert unsettled.lines == []
    assert "--numbers places" in unsettled.error
    settled = standings(sheet + "Citra,7,4\n", "--numbers", "points")
    assert settled.lines[1] == "1,Citra,5,2"


def test_unclear_dates_that_change_nothing_are_no_obstacle(standings):
    result = standings("Date,Player,Place\n3/8/2026,Ani,1\n3/8/2026,Budi,2\n")
    assert result.status == 0
    assert result.lines[1:] == ["1,Ani,2,1", "2,Budi,1,1"]


def test_columns_can_be_reassigned_and_rules_set(standings):
    sheet = "Night,Player,Place,Scalps\nA,Ani,1,4\nA,Budi,1,0\nB,Ani,1,1\nB,Citra,2,0\n"
    rules = ["--formula", "k + 3 - f", "--best", "1", "--minimum", "2", "--split-ties"]
    result = standings(sheet, "--column", "D=knockouts", *rules)
    assert result.lines[1:] == ["1,Ani,5.5,2", ",Budi,1.5,1", ",Citra,1,1"]


@pytest.mark.parametrize(
    ("sheet", "flags", "cause"),
    [
        ("Player,Place\nAni,1\nBudi,soon\n", [], "Row 3, column B"),
        ("", [], "No results"),
        (Path("no-such-file.csv"), [], "no-such-file.csv"),
        (SHEETS / "long.csv", ["--formula", "2k"], "2 * k"),
    ],
)
def test_bad_input_gets_a_message_and_no_standings(standings, sheet, flags, cause):
    result = standings(sheet, *flags)
    assert result.status == 1
    assert result.lines == []
    assert cause in result.error


CLUB_SHEETS = Path(__file__).parent / "cases/club-sheets"


@pytest.mark.parametrize(
    "case", json.loads((CLUB_SHEETS / "expected.json").read_text()), ids=lambda case: case["file"]
)
def test_a_clubs_sheet_gives_its_points_or_a_fair_question(standings, case):
    arguments = CLUB_SHEETS / case["file"], "--formula", case["formula"]
    result = standings(*arguments)
    if result.status and "may_refuse" in case and "--numbers" not in result.error:
        assert result.lines == []  # The browser's tests import it by pointing.
        return
    if result.status:
        assert "may_ask" in case, result.error
        assert " ".join(case["may_ask"]) in result.error
        result = standings(*arguments, *case["may_ask"])
    assert result.status == 0, result.error
    assert {row["player"]: float(row["points"]) for row in csv.DictReader(result.lines)} == case["points"]


def test_it_says_what_it_assumed_and_asks_what_looks_wrong(standings):
    assert "Assumed: the unlabelled numbers are places" in standings("Ani,1\nBudi,2\n").error
    odd = "Player,Place\nAni,1\n20,2\n"
    assert (standings(odd).status, "--accept" in standings(odd).error) == (1, True)
    assert standings(odd, "--accept").lines[1:] == ["1,Ani,2,1", "2,20,1,1"]


def test_flags_do_what_a_tap_does(standings):
    assert standings(CLUB_SHEETS / "ledger-tab.xlsx", "--tab", "Game 2").lines[1] == "1,Tiara,3,1"
    assert "Game 1, Game 2" in standings(CLUB_SHEETS / "ledger-tab.xlsx", "--tab", "Final").error
    sheet = "Old,1\nPlayer,Place\nAni,1\nBudi,2\nEko,soon\n"
    assert standings(sheet, "--rows", "2-4").lines[1:] == ["1,Ani,2,1", "2,Budi,1,1"]
    kept = standings(CLUB_SHEETS / "linear-with-bonus-1.csv", "--numbers", "points", "--keep-points")
    assert kept.lines[1] == "1,Ani,13,3"
    rivals = "Place,Name,Kafe,Teras\n1,Ani,1,2\n2,Budi,3,1\n3,Citra,2,3"
    assert "--shape rows: Ani won 1 of 1" in standings(rivals).error
    assert standings(rivals, "--shape", "nights").lines[1] == "1,Ani,5,2"
