"""A season of the league: nights entered and imported, rules, players and standings."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import MARKUP, copied, downloaded, ready, reloaded, use_formula, violations

SHEETS = Path(__file__).parents[1] / "cases/sheets"


def expect_standings(page, points):
    expect(page.locator("#standings tbody tr > :is(:nth-child(2), :nth-child(3))")).to_have_text(
        [str(cell) for row in points.items() for cell in row]
    )


def test_a_season_from_the_first_night_to_a_restored_backup(visit):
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
    expect(reloaded(page).locator("#night-progress")).to_have_text("Still in: 2 of 3")
    assert violations(page) == []
    page.click("#bust-0")
    page.click("#save-night")
    expect_standings(page, {"Budy": 13.86, "Ani": 6.93, "Dewi": 2.88})
    expect(page.locator("#backup-offer")).to_be_visible()

    page.click("[data-go=import]")
    page.set_input_files("#sheet-file", SHEETS / "tab-a-night.xlsx")
    expect(page.locator("#import")).to_have_text("Import 3 nights")
    assert violations(page) == []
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

    merged = {"Ani": 14, "Budi": 13, "Citra": 10, "Eko": 6, "José": 6, "Dewi": 5}
    for undone in (True, False):
        page.click("#standings [data-player=Budy]")
        page.select_option("#merge-into", "Budi")
        page.click("#merge")
        page.click("#explain-3 summary")
        expect(page.locator("#explain-3")).to_contain_text("3 - 1 + 1 + 1 → 4")
        page.locator("#remove-player").focus()  # Scrolls the forms out from under the Undo button.
        assert violations(page) == []
        page.click("#league-tabs [data-go=standings]")
        expect_standings(page, merged)
        if undone:
            page.click("#undo")
            expect_standings(page, apart)
    expect_standings(reloaded(page), merged)
    assert violations(page) == []
    backup = downloaded(page, "#backup")
    expect(page.locator("#last-backup")).to_contain_text("last asked for a backup")

    clean = visit("en/league/")
    clean.get_by_role("link", name="Restore from a backup").click()
    ready(clean, "data").set_input_files("#restore-file", backup)
    expect(clean.locator("#restoring")).to_contain_text("4 nights · 6 players")
    clean.click("#restore")
    expect(clean.locator("#toast")).to_have_text("Restored.")
    reloaded(clean).get_by_role("link", name="Friday club").click()
    expect_standings(clean, merged)


def test_an_import_asks_what_is_unclear_and_notices_a_repeat(visit):
    page = visit("en/league/")
    page.click("#create")
    page.click("[data-go=import]")
    page.fill("#cells", f"Date\tPlayer\tPlace\n3/8/2026\t{MARKUP}\t1\n3/8/2026\t=Budi\tsoon")
    page.click("#read-cells")
    expect(page.locator("#sheet .bad")).to_contain_text("Row 3, column C")
    page.fill("#cells", page.input_value("#cells").replace("soon", "2nd"))
    page.click("#read-cells")
    expect(page.locator("#sheet .bad")).to_have_count(0)
    expect(page.locator("#import")).to_be_disabled()
    page.click("#day-first-yes")
    expect(page.locator("#sheet .roll-call")).to_contain_text("3 Aug 2026")
    page.click("#import")
    use_formula(page, "[5][f]")
    expect(page.locator("#failures")).to_contain_text("=Budi, 3 Aug 2026")
    assert f"🥇 {MARKUP}: 5" in copied(page, "#copy-standings")
    with page.expect_download() as download:
        page.click("#standings-csv")
    assert re.fullmatch(r"Our-league-Standings-\d{4}-\d\d-\d\d\.csv", download.value.suggested_filename)
    assert "2,'=Budi,0" in download.value.path().read_text()
    results, link = downloaded(page, "#results-csv"), copied(page, "#copy-standings-link")
    page.click("[data-go=import]")
    page.set_input_files("#sheet-file", results)
    expect(page.locator("#sheet")).to_contain_text("Already in the league.")
    expect(page.locator("#import")).to_be_disabled()
    page.goto(link)
    expect(page.locator("#posted tbody tr").first).to_contain_text(MARKUP)
    page.goto(link[:-9])
    expect(page.locator("#posted-error")).to_contain_text("cut off")
    assert page.evaluate("document.images.length") == 0


@pytest.mark.first_visit
def test_the_preview_leads_with_winners_and_a_corrected_night_is_replaced(visit):
    page = visit("en/league/")
    page.click("#create")
    page.click("[data-go=import]")
    page.set_input_files("#sheet-file", SHEETS.parent / "club-sheets/linear-points.xlsx")
    expect(page.locator("#import")).to_be_disabled()
    page.get_by_role("button", name="Ani won 3 nights").click()
    expect(page.locator("#sheet-nights li").first).to_contain_text("5 players · 🏆 Ani")
    expect(page.locator("#sheet-standings tbody tr").first).to_contain_text("Ani")
    page.click("#import")
    assert "1. Ani" in copied(page, "#copy-last-night")
    page.click("[data-go=import]")
    page.fill("#cells", "Date,Player,Place\n2026-10-02,Eko,1\n,20,2")
    page.click("#read-cells")
    page.click("#replace-all")
    expect(page.locator("#import")).to_be_disabled()
    assert violations(page) == []
    page.click("#accept-doubts")
    page.click("#import")
    page.click("[data-go=nights]")
    expect(page.locator("#nights summary")).to_contain_text(["Ani", "Ani", "2 players · 🏆 Eko"])
    page.click("#nights summary")
    page.dblclick("#nights button:text('Delete')")
    expect(page.locator("#nights summary")).to_have_count(2)
    expect(page.locator("#undo")).to_contain_text("Undo: deleting")


def test_sheets_that_the_command_may_refuse_are_imported_by_pointing(visit):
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
