"""A season of the league: nights entered and imported, rules, players and standings."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import MARKUP, copied, downloaded, reloaded, use_formula, violations

SHEETS = Path(__file__).parents[1] / "cases/sheets"


def expect_standings(page, points):
    expect(page.locator("#standings tbody tr > :is(:nth-child(2), :nth-child(3))")).to_have_text(
        [str(cell) for row in points.items() for cell in row]
    )


@pytest.mark.first_visit
def test_a_season_from_the_first_night_to_a_backup(visit):
    page = visit("en/league/")
    page.fill("#new-name", "Friday club")
    page.click("#create")
    page.click("#enter")
    page.fill("#night-date", "2026-12-20")
    page.locator("#night-buy_in").press_sequentially("2.5k")
    expect(page.locator("#night-buy_in")).to_have_value("2.5k")
    page.fill("#entrant-name", "Ani, Budy, Dewi")
    page.press("#entrant-name", "Enter")
    page.click("#bust-0")
    page.click("#bust-0")
    page.click("#bust-2")
    page.click("#unfold-1")
    page.click("#knockouts-1 + button")
    expect(page.locator("#night-progress")).to_have_text("Still in: 2 of 3")
    assert violations(page) == []
    page.click("#bust-0")
    page.click("#save-night")
    expect_standings(page, {"Budy": 13.86, "Ani": 6.93, "Dewi": 2.88})
    expect(page.locator("#backup-offer")).to_be_visible()

    page.click("[data-go=import]")
    page.set_input_files("#sheet-file", SHEETS / "tab-a-night.xlsx")
    expect(page.locator("#import")).to_have_text("Import 3 nights")
    page.click("#import")

    page.click("[data-go=rules]")
    page.fill("#formula", "p - f + 1 + k")
    expect(page.locator("#comparison tbody tr").first).to_contain_text("#1 · 14")
    assert violations(page) == []
    page.click("[data-go=nights]")
    expect(page.locator("#rules-unsaved")).to_be_visible()
    page.go_back()
    page.click("#save-rules")
    apart = {"Ani": 14, "Citra": 10, "Budi": 9, "Eko": 6, "José": 6, "Dewi": 5, "Budy": 4}
    expect_standings(page, apart)

    page.click("#standings [data-player=Budy]")
    page.select_option("#merge-into", "Budi")
    page.click("#merge")
    page.click("#explain-3 summary")
    expect(page.locator("#explain-3")).to_contain_text("3 - 1 + 1 + 1 → 4")
    assert violations(page) == []
    page.click("#league-tabs [data-go=standings]")
    expect_standings(reloaded(page), {"Ani": 14, "Budi": 13, "Citra": 10, "Eko": 6, "José": 6, "Dewi": 5})
    assert "Friday club" in downloaded(page, "#backup").read_text()
    with page.expect_download() as download:
        page.click("#standings-csv")
    assert re.fullmatch(r"Friday-club-Standings-\d{4}-\d\d-\d\d\.csv", download.value.suggested_filename)
    page.click("[data-go=nights]")
    page.click("#nights summary")
    page.dblclick("#nights button:text('Delete')")
    expect(page.locator("#nights summary")).to_have_count(3)


def test_unclear_sheets_are_imported_by_pointing_and_posted_as_a_link(visit):
    page = visit("en/league/")
    page.click("#create")
    use_formula(page, "p - f + 1")
    for name, taps in (
        ("block-a-player-1", ["#column-3", "#role-", "#accept-doubts"]),
        ("lap-times-1", ["#column-3", "#role-time"]),
    ):
        page.click("[data-go=import]")
        page.set_input_files("#sheet-file", SHEETS.parent / f"club-sheets/{name}.csv")
        for tap in taps:
            page.click(tap)
            expect(page.locator("#busy")).to_be_hidden()
        expect(page.locator("#sheet-standings td:nth-child(3)")).to_have_text(["8", "8", "5", "5"])
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.click("#import")
        expect(page.locator("table.standings td:nth-child(3)")).to_have_text(["8", "8", "5", "5"])
        page.click("#undo")

    page.click("[data-go=import]")
    page.fill("#cells", f"Date,Player,Place\n3/8/2026,{MARKUP},1\n,20,2")
    page.click("#read-cells")
    page.click("#day-first-yes")
    expect(page.locator("#sheet-standings")).to_contain_text(MARKUP)
    assert violations(page) == []
    page.click("#accept-doubts")
    page.click("#import")
    page.goto(copied(page, "#copy-standings-link"))
    expect(page.locator("#posted tbody tr").first).to_contain_text(MARKUP)
