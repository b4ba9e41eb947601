"""Importing a sheet on the page: questions, pointing, the sheet's own points, and next month's copy."""

import json
from pathlib import Path

import pytest

from mashing import Mashing, mash
from peluang.league import editing, exports, formats, handing, importing
from peluang.league.model import Draft, League, Night, Result
from peluang.slicing.work import finish
from peluang_site.tools.league.screens.importing.model import FilePicked
from peluang_site.tools.league.update import PROGRAM
from tabs import Device

TESTS = Path(__file__).parents[1]
SHEETS = TESTS / "cases/club-sheets"
WITH_BONUS = (
    "Name,Week 1,Week 2,Week 3,Bonus,Total\nAni,4,3,4,2,13\nBudi,3,4,2,0,9\nCitra,2,1,3,1,7\nDewi,1,2,1,0,4"
)


@pytest.fixture
def tab():
    device = Device()
    tab = device.tab(PROGRAM)
    press(tab, "create")
    yield tab
    device.close()


def press(tab, *buttons):
    for button in buttons:
        tab.press(button)
        tab.wait(1)


def read(tab, sheet):
    if tab.model.route.screen != "import":
        press(tab, "Import a sheet")
    tab.send(FilePicked(sheet.encode() if isinstance(sheet, str) else sheet.read_bytes()))
    tab.wait(1)


def table(tab):
    return {row.player: row.hundredths / 100 for row in tab.model.season.rows}


def winners(tab):
    return [night.results[0].player for night in tab.model.league.nights]


def can_import(tab):
    return tab.find("import").attributes.get("aria-disabled") != "true"


def test_a_question_shows_what_each_answer_would_mean(tab):
    read(tab, WITH_BONUS)
    assert [tab.texts(f"way-{at}", "strong") for at in range(2)] == [
        ["Dewi won 2 nights"],
        ["Ani won 2 nights"],
    ]
    assert not can_import(tab)
    press(tab, "way-1", "import")
    assert winners(tab) == ["Ani", "Budi", "Ani"]


def test_rival_shapes_are_asked_about(tab):
    read(tab, "Place,Name,Kafe,Teras\n1,Ani,1,2\n2,Budi,3,1\n3,Citra,2,3")
    meanings = [tab.texts(f"way-{at}", "span")[0] for at in range(2)]
    assert {meaning.split(" · ")[0] for meaning in meanings} == {"1 night", "2 nights"}


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (WITH_BONUS, {"Ani": 13, "Budi": 9, "Citra": 7, "Dewi": 4}),
        (
            "Name,Week 1,Week 2,Week 3,Best 2\nAni,9,3,7,16\nBudi,3,9,5,14\nEko,1,1,9,10",
            {"Ani": 16, "Budi": 14, "Eko": 10},
        ),
        (
            "Date,Name,Place,Points,Bonus\n2026-03-13,Ani,1,25,\n2026-03-13,Budi,2,18,1",
            {"Ani": 25, "Budi": 19},
        ),
    ],
)
def test_the_sheets_own_points_give_its_own_table_and_can_be_dropped(tab, sheet, expected):
    read(tab, sheet)
    press(tab, *(["way-1"] if tab.find("way-1") else []), "keeps-points-yes", "import")
    tab.reload()
    tab.wait(1)
    assert table(tab) == expected
    press(tab, "tab-rules", "by-formula")
    assert table(tab) != expected and not tab.model.league.adjustments
    press(tab, "undo")
    assert table(tab) == expected


def test_next_months_copy_asks_nothing_and_another_sheet_asks_again(tab):
    rows = [
        "Name,Week 1,Week 2,Hcp,Bonus",
        "Ani,4,3,17,2",
        "Tamu,9,9,0,0",
        "Budi,3,4,21,0",
        "Catatan,5,6,7,8",
    ]
    read(tab, "\n".join(rows))
    press(tab, "way-1", "row-3", "Leave out", "row-4", "The results end here", "accept-doubts")
    press(tab, "keeps-points-yes", "import")
    later = ["Name,Week 1,Week 2,Week 3,Hcp,Bonus", "Budi,3,4,9,21,1", "Ani,4,3,1,17,2", "Eko,,,5,30,0"]
    read(tab, "\n".join([*later, "Tamu,9,9,9,0,0", "Catatan,5,6,7,8,9"]))
    assert tab.text("import") == "Import 1 night"
    press(tab, "import")
    assert table(tab) == {"Budi": 17, "Ani": 10, "Eko": 5}
    read(tab, "Player,Game 1,Game 2\nAni,5,3\nBudi,2,9")
    assert tab.find("way-0") and not tab.find("start-again")


def test_a_league_that_keeps_a_sheets_points_goes_on_so_and_says_when_it_does_not(tab):
    read(tab, WITH_BONUS)
    press(tab, "way-1", "import")
    assert table(tab)["Ani"] == 13
    read(tab, "Date,Player,Points\n2026-03-13,Ani,25\n2026-03-13,Budi,18")
    press(tab, "import")
    assert table(tab)["Ani"] == 38
    press(tab, "enter")
    assert tab.find("scored-by-formula")


def test_a_total_that_runs_against_the_results_is_a_question(tab):
    read(tab, "Name,Week 1,Week 2,Total\nAni,1st,1st,2.5\nBudi,2nd,2nd,10\nEko,3rd,3rd,40")
    assert "“Total”, puts the players in another order" in tab.text("sheet-doubts")
    assert not can_import(tab)


def test_a_column_and_a_tab_are_changed_by_pointing(tab):
    read(tab, "Date,Name,Place,Scalps\n2026-03-13,Ani,1,0\n2026-03-13,Budi,2,3")
    press(tab, "doubt-0", "role-knockouts", "import")
    assert [result.knockouts for result in tab.model.league.nights[0].results] == [0, 3]
    read(tab, SHEETS / "ledger-tab.xlsx")
    press(tab, "sheet-tab-1")
    tab.type("tab-included", "")
    tab.wait(1)
    assert tab.text("import") == "Import 2 nights"


def test_a_bad_cell_is_named_an_unclear_date_is_asked_about_and_a_repeat_is_noticed(tab):
    sheet = "Date\tPlayer\tPlace\n3/8/2026\tAni\t1\n3/8/2026\tBudi\tsoon"
    read(tab, sheet)
    assert "Row 3, column C" in tab.text("sheet")
    read(tab, sheet.replace("soon", "2nd"))
    assert not can_import(tab)
    press(tab, "day-first-yes", "import")
    assert [night.date for night in tab.model.league.nights] == ["2026-08-03"]
    read(tab, exports.results_csv(tab.model.league))
    assert "Already in the league." in tab.text("sheet")
    assert not can_import(tab)


def test_a_corrected_night_shows_what_changes_and_replaces_the_old_one_on_request(tab):
    read(tab, SHEETS / "linear-points.xlsx")
    press(tab, "way-1")
    assert can_import(tab) and "5 players · 🏆 Ani" in tab.text("sheet-nights")
    press(tab, "import")
    assert winners(tab) == ["Ani", "Ani", "Ani"]
    read(tab, "Date,Player,Place\n2026-10-02,Eko,1\n,20,2")
    assert "The league has other versions of 1 night." in tab.text("sheet")
    press(tab, "replace-all")
    assert "Not in the sheet, so their result and money go: Ani" in tab.text("sheet")
    assert not can_import(tab)
    press(tab, "accept-doubts", "import")
    assert winners(tab) == ["Eko", "Ani", "Ani"]


def live_night():
    results = (Result("Ani", 1, rebuys=1, winnings=60), Result("Budi", 2, winnings=20), Result("Eko", 3))
    live = formats.read_night(json.loads((TESTS / "samples/night-1.json").read_text())["night"]).live
    live = live._replace(seats=(), moves=(), deal=(), holder="Ani", paid_in=(("Ani", 4000), ("Eko", 2000)))
    return Night("2026-03-13", "", results, buy_in=20, id="night", live=live)


def test_replacing_a_night_corrects_its_places_and_keeps_its_money():
    known = live_night()
    league = editing.add_nights(League("L"), [known])
    new = Night("2026-03-13", "", (Result("budi", 1), Result("Ani", 2)), id="night")
    (night,) = importing.apply(league, importing.Import([new])).nights
    assert night.results == (Result("Budi", 1, winnings=20), Result("Ani", 2, rebuys=1, winnings=60))
    assert (night.buy_in, night.live.paid_in, night.live.holder) == (20, (("Ani", 4000),), "Ani")
    assert importing.dropped(league, known, new) == ["Eko"]


def test_own_points_outlast_storing_and_exporting_but_not_a_change_of_places(tab):
    league = finish(formats.loads((TESTS / "samples/league-4.json").read_text()))
    assert formats.dumps(league) == (TESTS / "samples/league-4.json").read_text().strip()
    assert handing.read((TESTS / "samples/night-2.json").read_text()).night == league.nights[0]
    read(tab, exports.results_csv(league))
    press(tab, "import")
    assert [night.results for night in tab.model.league.nights] == [night.results for night in league.nights]
    night = league.nights[0]
    swapped = night._replace(results=tuple(each._replace(place=5 - each.place) for each in night.results))
    for edited, has_points in ((night._replace(title="Final"), True), (swapped, False)):
        saved = editing.save_draft(league._replace(draft=Draft(edited, night)), night.id, lambda same: same)
        assert editing.has_own_points(saved.nights[0]) == has_points


class ImportMashing(Mashing):
    program = PROGRAM
    texts = (WITH_BONUS,)

    def prepare(self, tab):
        press(tab, "create")
        read(tab, SHEETS / "profile-tabs-1.xlsx")

    def send(self, tab, message):
        """It stays on this screen, and has a sheet there."""
        if tab.model.route.screen == "import" and not tab.model.screen.grids and tab.is_open:
            read(tab, WITH_BONUS)
        elif type(message).__name__ != "Go":
            super().send(tab, message)
            tab.wait(0.001)


def test_any_tap_at_any_moment():
    mash(ImportMashing, examples=10)
