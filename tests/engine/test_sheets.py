import io
import json
import zipfile
from pathlib import Path

import pytest

from chance import Seeded
from peluang import InputError
from peluang.league import editing, exports, standings
from peluang.league.model import League, Night, Result, Rules
from peluang.league.sheets import dates, reading
from peluang.league.sheets.planning import TabChoices
from peluang.league.sheets.reading import Choices
from peluang.slicing.work import finish
from peluang.tables import delimited, files

SHEETS = Path(__file__).parent.parent / "cases/sheets"
CASES = json.loads((SHEETS / "expected.json").read_text())
TWO_NIGHTS = [("2026-08-03", {"Ani": 1, "Budi": 2, "Citra": 3}), ("2026-08-17", {"Budi": 1, "Ani": 2})]


def read(sheet, **choices):
    found = files.from_file(sheet) if isinstance(sheet, bytes) else delimited.from_text(sheet)
    return finish(reading.read(finish(found), Choices(**choices)))


def outline(sheet):
    return [(night.date or night.title, {r.player: r.place for r in night.results}) for night in sheet.nights]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_the_sample_sheets_give_their_points(case):
    sheet = read((SHEETS / case["file"]).read_bytes())
    assert (sheet.problems, sheet.questions) == ([], {})
    assert [night.date for night in sheet.nights] == ["2026-08-03", "2026-08-17", "2026-12-07"]
    league = editing.add_nights(League("", Rules(case["formula"])), sheet.nights)
    rows = finish(standings.season(league)).rows
    assert {row.player: row.hundredths / 100 for row in rows} == case["points"]


@pytest.mark.parametrize(
    "sheet",
    [
        (
            "Season,2026\n\nDate,Name,Pos\n3 Aug 2026,Ani,1st\n,Budi,2nd\n,Citra,3rd\n,Total,6\n"
            "Aug 17 2026,Budi,1\n,Ani,T2\n,Citra,DNP"
        ),
        (
            "Senin 3 Agustus 2026\nNama;Juara\nAni;1\nBudi;2\nCitra;3\nJumlah;6\n\n17 Ogos 2026\n"
            "Nama;Juara\nBudi;Johan\nAni;Naib Johan"
        ),
        "46237\tAni\t1\n46237\tBudi\t2\n46237\tCitra\t3\n46251\tBudi\t1\n46251\tAni\t2",
        "sep=|\nWhen|Who|How\n8/3/26|Ani|1\n8/3/26|Budi|2\n8/3/26|Citra|3\n8/17/26|Budi|1\n8/17/26|Ani|2",
        "Rank,Player,3/8/2026,17/8/2026,Total\n1,Ani,1,2,9\n2,Budi,2,1,9\n3,Citra,3,-,1\n,Played,3,2,",
        ",2026-08-03,,2026-08-17,\nAni,1,$60,2,\nBudi,2,,1,$40\nCitra,3,,N/A,\nBuy-in,20,,20,",
        "Player,2026-08-03,,2026-08-17,\n,Place,Prize,Place,Prize\nAni,1,60,2,0\nBudi,2,0,1,40\nCitra,3,0,,",
        (
            "Tarikh,Yuran,Ani,Budi,Citra,Jumlah,Venue\n3 Ogos 2026,RM 20,1,2,3,60,Home\n"
            "17 Ogos 2026,RM 20,2,1,-,40,Club"
        ),
        ",Ani,,Budi,,Citra,\nDate,Rank,Won,Rank,Won,Rank,Won\n2026-08-03,1,60,2,,3,\n2026-08-17,2,,1,40,,",
        (
            "Date,Player,Points\n2026-08-03,Citra,1\n2026-08-03,Ani,10\n2026-08-03,Budi,5\n"
            "2026-08-17,Budi,10\n2026-08-17,Ani,5"
        ),
        (
            "No,Date,Player,Result\n1,2026-08-03,Ani,1\n2,2026-08-17,Budi,1\n3,2026-08-03,Budi,2\n"
            "4,2026-08-03,Citra,3\n5,2026-08-17,Ani,2"
        ),
        "Date,Player,Place\n2026-08-03,Ani,1.0E+00\n,Budi,２\n,Citra,3\n2026-08-17,Budi,1\n,Ani,2",
        (
            "Date,Player,Place,Buy-in\n2026-08-03,,,20\n,Ani,1\n,Budi,2\n,Citra,3\n2026-08-17,,,20\n"
            ",Budi,1\n,Ani,2"
        ),
        "Date,Winner,Runner-up,Third\n2026-08-03,Ani,Budi,Citra\n2026-08-17,Budi,Ani,",
        "Place,2026-08-03,2026-08-17\n1,Ani,Budi\n2,Budi,Ani\n3,Citra,-",
        "3 Aug 2026,,,17 Aug 2026,\nPlace,Player,,Place,Player\n1,Ani,,1,Budi\n2,Budi,,2,Ani\n3,Citra,,3,",
        (
            "Date,Ani,Ani $,Budi,Budi $,Citra,Citra $,Rebuys,Guests\n2026-08-03,1,40,2,20,3,0,4,1\n"
            "2026-08-17,2,0,1,40,TH,,4,0"
        ),
        (
            "Name,3 Aug 2026 Place,3 Aug 2026 Pts,17 Aug 2026 Place,17 Aug 2026 Pts\nAni,1,10,2,7\n"
            "Budi,2,7,1,10\nCitra,3,5,,"
        ),
        "Player,3 Aug 2026,17 Aug 2026\nAni,1st ($40),2nd\nBudi,2nd ($20),1 - RM 40\nCitra,3rd,",
        (
            "Tanggal,Tempat,Nama,Urutan\n2026-08-03,Rumah,Ani,1\n,Rumah,Budi,2\n,Rumah,Citra,3\n"
            "2026-08-17,Kafe,Budi,1\n,Kafe,Ani,2"
        ),
    ],
    ids=lambda sheet: sheet[:24],
)
def test_other_shapes_of_one_season(sheet):
    found = read(sheet)
    assert (list(map(str, found.problems)), found.questions, outline(found)) == ([], {}, TWO_NIGHTS)


def test_prizes_and_buy_ins_in_a_wide_sheet():
    first = read((SHEETS / "place-and-prize-pairs.csv").read_bytes()).nights[0]
    assert (first.buy_in, [result.winnings for result in first.results]) == (20, [80, 40, 0, 0, 0])


@pytest.mark.parametrize(
    "sheet",
    [
        "First name,Last name,Place,Rebuy,Total hadiah\nAni,Lee,1,Y,40\nAni,Wu,2,N,20",
        "Date,Ani Lee,Ani Lee Rebuys,Ani Lee $,Ani Wu,Ani Wu $\n2026-08-03,1,1,40,2,20",
        "Player,Place,Rebuys\nAni Lee,1st ($40),1\nAni Wu,2nd ($20),",
    ],
)
def test_counts_and_prizes_reach_their_player(sheet):
    expected = Result("Ani Lee", 1, rebuys=1, winnings=40), Result("Ani Wu", 2, winnings=20)
    assert [night.results for night in read(sheet).nights] == [expected]


def test_a_price_above_the_results_holds_on_and_a_head_count_does_not():
    sheet = read(
        "Players: 30\nBuy-in:,20\nGame 1\nPlayers:,9\nPlayer,Place\nAni,1\nGame 2\nAni,1\nGame 3\n"
        "Buy-in: 50\nAni,1"
    )
    assert [(night.buy_in, night.players) for night in sheet.nights] == [(20, 9), (20, None), (50, None)]
    assert list(map(str, sheet.left_out)) == ["Row 1 (Players: 30): it stands above the table"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Week,Player,Place\n1,Ani,1\n,Johan,2\n2,,\n,Citra,2\n,Dewi,1",
        "Round,Player,Place\n1,Ani,1\n1,Johan,2\n2,Dewi,1\n2,Citra,2",
        "Week,Ani,Johan,Citra,Dewi\n1,1,2,,\n2,,,2,1",
    ],
)
def test_numbered_nights_stay_apart(sheet):
    assert outline(read(sheet)) == [("1", {"Ani": 1, "Johan": 2}), ("2", {"Dewi": 1, "Citra": 2})]


def test_nights_that_nothing_tells_apart_are_doubted():
    assert "several nights" in str(read("Player,Place\nA,1\nB,2\nC,1\nD,2").doubts[0].message)


def test_a_buy_in_on_the_nights_own_row():
    assert read("Date,Player,Place,Buy-in\n2026-08-03,,,20\n,Ani,1\n,Budi,2").nights[0].buy_in == 20


def test_a_tab_of_points_is_not_more_nights():
    def tab(name, first, second):
        return finish(delimited.from_text(f"Player,Week 1,Week 2\nAni,{first}\nBudi,{second}"))[0]._replace(
            name=name
        )

    sheet = finish(reading.read([tab("Points", "2,2", "1,1"), tab("Places", "1,1", "2,2")], Choices()))
    assert outline(sheet) == [(f"Week {week}", {"Ani": 1, "Budi": 2}) for week in (1, 2)]
    assert list(map(str, sheet.left_out)) == ["The tab “Points”: another tab has the places"]


def test_what_is_left_out_is_told():
    sheet = read("Friday league\nPlayer,Place,Notes\nAni,1,late\nBudi,-,\nTotal,1,")
    assert list(map(str, sheet.left_out)) == [
        "Column C (Notes): it holds no results",
        "Row 1 (Friday league): it stands above the table",
        "Row 4 (Budi · -): it holds no results",
        "Row 5 (Total · 1): a total or an average",
    ]


def test_ambiguity_is_asked():
    sheet = "Player,03/08/2026,04/08/2026\nAni,10,3\nBudi,7,5\nCitra,7,0"
    assert read(sheet).questions == {"dates": "03/08/2026", "numbers": "10, 7, 7"}
    assert outline(read(sheet, day_first=False, points=True)) == [
        ("2026-03-08", {"Ani": 1, "Budi": 2, "Citra": 2}),
        ("2026-04-08", {"Budi": 1, "Ani": 2}),
    ]


def test_columns_can_be_reassigned():
    sheet = read("Player,Place,Scalps\nAni,1,4\nBudi,2,0", roles={2: "knockouts"})
    assert sheet.nights[0].results[0].knockouts == 4


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("2026-08-03,Budi,second-ish,0,20", "Row 3, column C: “second-ish” is not a place"),
        ("2026-08-03,Budi,2,1.5,20", "Row 3, column D: Enter a whole number"),
        ("2026-08-03, ANI ,2,0,20", "Row 3, column B: ANI is already in this night, in row 2"),
        ("2026-08-03,,2,0,20", "Row 3, column B: The player’s name is missing"),
        ("2026-08-03,Budi,,2,20", "Row 3, column C: This player has winnings or counts"),
        ("2026-02-30,Budi,1,0,20", "Row 3, column A: “2026-02-30” is not a date"),
        ("2026-08-03,Budi,2,0,1,200", "Row 3, column F: This row has more cells"),
    ],
)
def test_a_bad_cell_is_named(row, said):
    (problem,) = read(f"Date,Player,Place,KOs,Buy-in\n2026-08-03,Ani,1,0,20\n{row}").problems
    assert str(problem).startswith(said)


@pytest.mark.parametrize(
    "text",
    [
        "3 Agustus 2026",
        "Aug 3rd, 2026",
        "3-Ogos-26",
        "Mon, 3 Aug 2026 19:30",
        "2026/8/3",
        "46237",
        "2026-08-03T00:00:00",
    ],
)
def test_dates(text):
    assert dates.readings(text) == ("2026-08-03",)


def test_exported_results_import_again():
    odd = (
        Result("=1+1", 1, 2, 1, 1, 1, 1.125, 2),
        Result('Budi, "B"', 2),
        Result("Total", 2),
        Result("'@x", 4),
    )
    nights = [
        Night("2026-08-03", "", odd, 20.5, 10, 0, 3, 9, 500, 2, 2),
        Night("2026-08-03", "Late", odd[:1]),
        Night("", "Game 3", odd[:2]),
        Night("", "Game 4; late", (Result("Ani;=1+1", 1),)),
    ]
    exported = exports.results_csv(League("", nights=tuple(nights)))
    assert ",'=1+1," in exported
    assert read(exported.encode("utf-8-sig")).nights == nights
    for_excel = exports.results_csv(League("", nights=tuple(nights)), decimal_mark=",")
    assert "\n2026-08-03;Late;'=1+1;1;2;1;1;1;1,1250;2;" in for_excel
    assert read(for_excel.encode("utf-8-sig")).nights == nights


def test_limits_and_other_kinds_of_file():
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(50_000_001))
    many = "Date,Player,Place\n" + "".join(f"{40000 + at // 10},P{at % 10},1\n" for at in range(20_001))
    for data, cause in (
        (bytes(10_000_001), "10 MB"),
        (bomb.getvalue(), "50 MB"),
        (many.encode(), "20000 results"),
        (b"\xd0\xcf\x11\xe0 old", "another kind"),
        (b'Player,Place\n"Ani,1\nBudi,2', "row 2 is never closed"),
    ):
        with pytest.raises(InputError, match=cause):
            read(data)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_damaged_file_is_read_or_refused(case):
    source, whole = Seeded(8), (SHEETS / case["file"]).read_bytes()
    for _ in range(80):
        data = bytearray(whole)
        for _ in range(3):
            at = source.randrange(len(data))
            data[at : at + source.randrange(12)] = source.choice(
                [b"", b",", b"\n", b'"', b"0", b"\xff", b"\t"]
            )
        try:
            sheet = read(bytes(data))
        except InputError:
            continue
        assert sheet.problems or editing.add_nights(League(""), sheet.nights).nights


@pytest.mark.parametrize("rebuy", ["40", "50.000", "$20"])
def test_money_that_does_not_fit_is_left_out_with_a_note(rebuy):
    sheet = read(f"Player,Place,Rebuy,Buy-in\nAni,1,0,20\nBudi,2,{rebuy},30")
    assert sheet.nights == [Night(results=(Result("Ani", 1), Result("Budi", 2)))]
    assert ["money, not a count" in str(sheet.left_out[0]), "left out" in str(sheet.left_out[1])] == [
        True
    ] * 2


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ("Skor per malam\nNama,Game 1,Game 2\nAni,2,2\nBudi,1,1", "says “Skor per malam”"),
        ("Player,Game 1,Game 2,Total\nAni,2,2,4\nBudi,1,1,2", "add up to a total"),
        ("Game,Ani,Budi\n1,2,1\n2,2,1\nTotal,4,2", "add up to a total"),
    ],
)
def test_a_ranking_is_asked_about_when_something_speaks_for_points(sheet, why):
    assert (read(sheet).unanswered, why in str(read(sheet).why_numbers_are_asked)) == (["numbers"], True)
    assert [night.results[0].player for night in read(sheet, points=True).nights] == ["Ani", "Ani"]


@pytest.mark.parametrize(
    ("sheet", "doubt"),
    [
        ("Player,Place\nAni,1\n20,2", "named “20”"),
        ("Player,Place\nAni,1\nBudi,66", "66 players, but only 2"),
        ("Date,Player,Place,Week 2\n2026-08-03,Ani,1,2", "“Week 2”, is left out"),
        ("Date,Player,Foo,Bar\n2026-08-03,Ani,1,2\n2026-08-03,Budi,2,1", "“Bar”, is left out"),
        ("Night,Player,Place\nGame 1,Ani,1\nGame 2,Budi,1\nAll,Ani,1\nAll,Budi,2", "“All” has every player"),
    ],
)
def test_an_outcome_that_looks_wrong_is_doubted(sheet, doubt):
    assert doubt in str(read(sheet).doubts[0].message)


def test_the_heading_row_the_shape_and_the_roles_can_be_chosen():
    sheet = "x,y,z\nwho,Kafe,Rumah\nAni,1,2\nBudi,2,1"
    chosen = read(sheet, tabs={"": TabChoices(heading_row=2, shape="nights", roles={2: ""})})
    assert outline(chosen) == [("Kafe", {"Ani": 1, "Budi": 2})]
    assert outline(read("Player,Place,Seat\nAni,1,2\nBudi,2,1", roles={2: "place"})) == [
        ("", {"Budi": 1, "Ani": 2})
    ]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_short_sheets_keep_their_letters_in_any_encoding(encoding):
    night = read("Player,Place,Prize\nJosé,1,€5".encode(encoding)).nights[0]
    assert night.results == (Result("José", 1, winnings=5),)


def test_a_workbook_elsewhere_in_its_file_with_an_empty_style_and_a_hidden_row():
    moved = io.BytesIO()
    with zipfile.ZipFile(SHEETS / "tab-a-night.xlsx") as old, zipfile.ZipFile(moved, "w") as new:
        for name in old.namelist():
            content = old.read(name).replace(b"workbook.xml", b"book.xml").replace(b"<c ", b'<c s="" ')
            new.writestr(
                name.replace("workbook.xml", "book.xml"),
                content.replace(b'<row r="3"', b'<row hidden="1" r="3"'),
            )
    sheet = read(moved.getvalue())
    assert outline(sheet) == outline(read((SHEETS / "tab-a-night.xlsx").read_bytes()))
    assert str(reading.hidden_rows(sheet)[0]) == "2026-08-03: These hidden rows were read too: 3."


def test_a_row_of_hosts_and_a_column_of_bonuses_are_no_results():
    sheet = read("Name,3 Aug 2026,17 Aug 2026,Bonus\nAni,1,2,5\nBudi,2,1,\nCitra,3,,-3\nHost,Budi,Ani,")
    assert (outline(sheet), sheet.problems) == (TWO_NIGHTS, [])
    assert "Host" in str(sheet.left_out[0])


def test_a_total_of_holes_is_the_result_and_a_column_in_runs_names_the_nights():
    rows = [
        "|number|Player|h1|h2|h3|sum|",
        "|:-:|---|---|---|---|---|",
        "|1|Ani|3|5|5|13|",
        "|1|Budi|4|4|4|12|",
    ]
    sheet = read("\n".join([*rows, "|2|Ani|5|3|3|11|", "|2|Budi|4|6|4|14|"]), points=False, are_strokes=True)
    assert (outline(sheet), sheet.doubts) == (
        [("1", {"Budi": 1, "Ani": 2}), ("2", {"Ani": 1, "Budi": 2})],
        [],
    )
