import csv
import json
from pathlib import Path

import pytest

from peluang_site import cli

SHEETS = Path(__file__).parent / "cases/sheets"


@pytest.fixture
def standings(tmp_path, capsys):
    def run(sheet, *flags):
        if isinstance(sheet, str):
            (tmp_path / "sheet.csv").write_text(sheet)
            sheet = tmp_path / "sheet.csv"
        status = cli.main(["standings", str(sheet), "--formula", "p - f + 1", *flags])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "case", json.loads((SHEETS / "expected.json").read_text()), ids=lambda case: case["file"]
)
def test_the_sample_sheets_give_their_points(standings, case):
    status, out, _ = standings(SHEETS / case["file"], "--formula", case["formula"])
    assert (status, out.splitlines()[0]) == (0, "rank,player,points,played")
    assert {row["player"]: float(row["points"]) for row in csv.DictReader(out.splitlines())} == case["points"]


def test_unclear_numbers_name_the_flag_that_settles_them(standings):
    sheet = "Player,Week 1,Week 2\nAni,5,3\nBudi,2,9\n"
    status, out, error = standings(sheet)
    assert (status, out, "--numbers places" in error) == (1, "", True)
    assert standings(sheet + "Citra,7,4\n", "--numbers", "points")[1].splitlines()[1] == "1,Citra,5,2"


def test_unclear_dates_that_change_nothing_are_no_obstacle(standings):
    status, out, _ = standings("Date,Player,Place\n3/8/2026,Ani,1\n3/8/2026,Budi,2\n")
    assert (status, out.splitlines()[1:]) == (0, ["1,Ani,2,1", "2,Budi,1,1"])


def test_columns_can_be_reassigned_and_rules_set(standings):
    sheet = "Night,Player,Place,Scalps\nA,Ani,1,4\nA,Budi,1,0\nB,Ani,1,1\nB,Citra,2,0\n"
    flags = [
        "--column",
        "D=knockouts",
        "--formula",
        "k + 3 - f",
        "--best",
        "1",
        "--minimum",
        "2",
        "--split-ties",
    ]
    assert standings(sheet, *flags)[1].splitlines()[1:] == ["1,Ani,5.5,2", ",Budi,1.5,1", ",Citra,1,1"]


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
    status, out, error = standings(sheet, *flags)
    assert (status, out) == (1, "")
    assert cause in error
