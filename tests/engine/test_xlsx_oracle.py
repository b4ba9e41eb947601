"""The importer against workbooks that openpyxl writes."""

import io
import re
import zipfile
from datetime import date, datetime

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900

from peluang.league import editing, standings
from peluang.league.model import League, Rules
from peluang.league.sheets import reading
from peluang.slicing.work import finish
from peluang.tables import files

FIRST = date(2026, 8, 3)
SECOND = datetime(2026, 9, 4, 19, 30)
A_ROW_A_RESULT = [
    ["Date", "Player", "Place"],
    [FIRST, "Ani", 1],
    [FIRST, "Budi & Co", 2],
    [FIRST, "José", 3],
    [SECOND, "José", 1],
    [SECOND, "Ani", 2],
]
WORKBOOKS = {
    "a row a result": {"Results": A_ROW_A_RESULT},
    "a column a night": {
        "Results": [["Player", FIRST, SECOND], ["Ani", 1, 2], ["Budi & Co", 2, None], ["José", 3, 1]],
    },
    "a row a night": {
        "Results": [["Date", "Ani", "Budi & Co", "José"], [FIRST, 1, 2, 3], [SECOND, 2, None, 1]],
    },
    "a tab a month": {
        "August": A_ROW_A_RESULT[:4],
        "September": [A_ROW_A_RESULT[0], *A_ROW_A_RESULT[4:]],
    },
    "a tab named for each night": {
        "3 Aug 2026": [["Player", "Place"], ["Ani", 1], ["Budi & Co", 2], ["José", 3]],
        "4 Sep 2026": [["Player", "Place"], ["José", 1], ["Ani", 2]],
    },
    "a tab of points before the places": {
        "Points": [["Player", FIRST, SECOND], ["Ani", 3, 1], ["Budi & Co", 2, None], ["José", 1, 2]],
        "Places": [["Player", FIRST, SECOND], ["Ani", 1, 2], ["Budi & Co", 2, None], ["José", 3, 1]],
    },
}
EPOCHS = {"1900": CALENDAR_WINDOWS_1900, "1904": CALENDAR_MAC_1904}

INLINE_STRING = re.compile('t="inlineStr"><is>(.*?)</is>')
SCHEMAS = "http://schemas.openxmlformats.org"
STRINGS_LINK = (
    '<Relationship Id="strings" Target="sharedStrings.xml"'
    f' Type="{SCHEMAS}/officeDocument/2006/relationships/sharedStrings"/>'
)
STRINGS_TYPE = (
    '<Override PartName="/xl/sharedStrings.xml"'
    ' ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/>'
)


def written(tabs, epoch=CALENDAR_WINDOWS_1900):
    """An xlsx file with these rows in each tab."""
    workbook = openpyxl.Workbook()
    workbook.epoch = epoch
    workbook.remove(workbook.active)
    for name, rows in tabs.items():
        tab = workbook.create_sheet(name)
        for row in rows:
            tab.append(row)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def with_shared_strings(data):
    """The workbook with its texts in one table, as Excel saves them. openpyxl writes them in their cells."""
    strings = []

    def share(inline):
        if inline[1] not in strings:
            strings.append(inline[1])
        return f't="s"><v>{strings.index(inline[1])}</v>'

    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as original, zipfile.ZipFile(file, "w") as copy:
        for name in original.namelist():
            xml = INLINE_STRING.sub(share, original.read(name).decode())
            if name == "xl/_rels/workbook.xml.rels":
                xml = xml.replace("</Relationships>", STRINGS_LINK + "</Relationships>")
            if name == "[Content_Types].xml":
                xml = xml.replace("</Types>", STRINGS_TYPE + "</Types>")
            copy.writestr(name, xml)
        items = "".join(f"<si>{string}</si>" for string in strings)
        copy.writestr("xl/sharedStrings.xml", f'<sst xmlns="{SCHEMAS}/spreadsheetml/2006/main">{items}</sst>')
    assert strings
    assert cell_values(file.getvalue()) == cell_values(data)
    return file.getvalue()


def cell_values(data):
    """Every tab's cells, as openpyxl reads them."""
    return [list(tab.values) for tab in openpyxl.load_workbook(io.BytesIO(data))]


def imported_nights(data):
    sheet = finish(reading.read(finish(files.from_file(data)), reading.Choices()))
    assert (sheet.problems, sheet.questions) == ([], {})
    return sheet.nights


def table(nights, formula):
    league = editing.add_nights(League("Jumat", Rules(formula)), nights)
    return [(row.rank, row.player, row.hundredths / 100) for row in finish(standings.season(league)).rows]


@pytest.mark.parametrize("strings", ["inline", "shared"])
@pytest.mark.parametrize("epoch", EPOCHS)
@pytest.mark.parametrize("shape", WORKBOOKS)
def test_one_season_in_every_shape_and_date_system(shape, epoch, strings):
    data = written(WORKBOOKS[shape], EPOCHS[epoch])
    if strings == "shared":
        data = with_shared_strings(data)
    nights = imported_nights(data)
    assert [night.date for night in nights] == ["2026-08-03", "2026-09-04"]
    assert table(nights, "p - f + 1") == [(1, "Ani", 3 + 1), (2, "José", 1 + 2), (3, "Budi & Co", 2)]


def test_amounts_keep_their_decimals():
    rows = [
        ["Date", "Player", "Place", "Knockouts", "Winnings", "Buy-in"],
        [FIRST, "Ani", 1, 2, 1200.5, 20],
        [FIRST, "Budi", 2, 0, 1.125, 20],
    ]
    nights = imported_nights(written({"Results": rows}))
    assert table(nights, "2 * w + k - b") == [(1, "Ani", 2383), (2, "Budi", -17.75)]
