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


def test_a_season_from_the_first_night_to_a_restored_backup(visit):
    page = visit("en/league/")
    page.fill("#new-name", "Friday club")
    page.click("#create")
    page.click("#enter")
    page.fill("#night-date", "2026-12-20")
    page.fill("#night-buy_in", "20")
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
    page.click("[data-go=rules]")
    page.click("#save-rules")
    apart = {"Ani": 14, "Citra": 10, "Budi": 9, "Eko": 6, "José": 6, "Dewi": 5, "Budy": 4}
    expect_standings(page, apart)

    merged = {"Ani": 14, "Budi": 13, "Citra": 10, "Eko": 6, "José": 6, "Dewi": 5}
    for undone in (True, False):
        page.click("#standings [data-player=Budy]")
        page.select_option("#merge-into", "Budi")
        page.click("#merge")
        page.click("[data-explain='3'] summary")
        expect(page.locator("[data-explain='3']")).to_contain_text("3 - 1 + 1 + 1 → 4")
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
    clean.set_input_files("#restore-file", backup)
    expect(clean.locator("#restoring")).to_contain_text("4 nights · 6 players")
    clean.click("#restore")
    expect(clean.locator("#toast")).to_have_text("Restored.")
    clean.set_input_files("#restore-file", backup)
    expect(clean.locator("#restoring")).to_contain_text("nothing to add")
    expect(clean.locator("#leagues li")).to_have_count(1)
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
    page.check("#dates-day")
    expect(page.locator("#sheet .roll-call")).to_contain_text("3 Aug 2026")
    page.click("#import")
    use_formula(page, "[5][f]")
    expect(page.locator("#failures")).to_contain_text("=Budi, 3 Aug 2026")
    assert f"🥇 {MARKUP}: 5" in copied(page, "#copy-standings")
    assert "2,'=Budi,0" in downloaded(page, "#standings-csv").read_text()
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


def test_the_standings_file_is_dated_and_in_the_readers_language(visit):
    page = visit("id/league/")
    page.click("#sample")
    expect(page.locator("#standings tbody tr").first).to_be_visible()
    with page.expect_download() as download:
        page.locator("#standings-csv").dispatch_event("click")
    assert re.fullmatch(r".+-Klasemen-\d{4}-\d\d-\d\d\.csv", download.value.suggested_filename)
    assert download.value.path().read_text("utf-8-sig").startswith("Peringkat,Pemain,Poin,Main\n")


def test_a_pasted_order_with_a_head_count_a_weight_and_a_penalty(visit):
    page = visit("en/league/")
    page.click("#create")
    use_formula(page, "p - f + 1 + w")
    page.click("#enter")
    page.get_by_text("Or paste the finishing order").click()
    page.fill("#order", "1. Ani\n2. Budi\n2. Citra")
    page.click("#use-list")
    page.click("#more-facts summary")
    page.fill("#night-players", "10")
    page.fill("#night-weight", "2")
    page.click("#save-night")
    expect(page.locator("#save-error")).to_contain_text("needs winnings")
    page.fill("#winnings-0", "5")
    page.click("#save-night")
    expect_standings(page, {"Ani": 30, "Budi": 18, "Citra": 18})
    page.click("[data-player=Budi]")
    page.fill("#adjustment", "3")
    page.fill("#reason", "Late")
    page.click("#penalty")
    expect(page.locator("#player .entries")).to_contain_text("Late")
    assert violations(page) == []
    page.click("[data-go=nights]")
    page.click("#nights summary")
    page.click("[data-edit-night]")
    page.click("#bust-0")
    page.click("#undo")
    expect(page.locator("#night-progress")).to_have_text("Still in: 0 of 3")
    page.fill("#night-weight", "1")
    page.click("#save-night")
    expect_standings(page, {"Ani": 15, "Citra": 9, "Budi": 6})
    page.click("[data-go=rules]")
    page.get_by_text("New season").click()
    page.click("#new-season")
    page.click("#enter")
    expect(page.locator("#came .tick")).to_have_text(["Ani", "Budi", "Citra"])


def test_a_night_is_looked_at_freely_and_an_abandoned_edit_replaces_nothing(visit):
    page = visit("en/league/")
    page.click("#sample")
    page.click("[data-go=nights]")
    page.click("#nights summary")
    expect(page.locator("#nights tbody tr").first).to_contain_text("Dewi")
    expect(page.locator("#undo")).to_be_disabled()
    page.click("[data-edit-night]")
    page.click("#unfold-1")
    page.click("#knockouts-1 + button")
    page.go_back()
    expect(page.locator("#unsaved-edit")).to_contain_text("2 Oct 2026")
    page.get_by_role("button", name="Enter a night").click()
    page.get_by_text("Or paste the finishing order").click()
    page.fill("#order", "Results tonight\nAni\nCitra (late)\nBudy\nZaki")
    page.click("#use-list")
    expect(page.locator(".bust")).to_have_text(["1Ani", "2Citra", "3Budynew", "4Zakinew"])
    page.get_by_role("button", name="Is this Budi?").click()
    page.click("#bust-2")
    page.click("#bust-2")
    page.click("#bust-2")
    page.get_by_role("button", name="Tie with Citra").click()
    expect(page.locator(".bust .rank")).to_have_text(["1", "2", "2", "4"])
    page.fill("#place-2", "66")
    page.click("#save-night")
    expect(page.locator("#doubt")).to_contain_text("Budi is in place 66, but only 4 played")
    assert violations(page) == []
    page.fill("#place-2", "3")
    page.click("#save-night")
    expect(page.locator("#standings-basis")).to_have_text("6 nights")


def test_a_players_page_keeps_to_that_player(visit):
    page = visit("en/league/")
    page.click("#sample")
    page.click("#standings [data-player=Ani]")
    page.fill("#reason", "Late")
    page.fill("#player-name", "budi")
    page.click("#rename")
    expect(page.locator("#player-error")).to_contain_text("Budi is already a player")
    page.go_back()
    page.click("#standings [data-player=Citra]")
    expect(page.locator("#reason")).to_have_value("")
    page.fill("#adjustment", "100")
    page.fill("#reason", "Late")
    page.click("#penalty")
    page.click("#league-tabs [data-go=standings]")
    expect(page.locator("#standings tbody tr").last).to_contain_text("▼6Citra")


@pytest.mark.first_visit
def test_the_preview_leads_with_winners_and_a_corrected_night_is_replaced(visit):
    page = visit("en/league/")
    page.click("#create")
    page.click("[data-go=import]")
    page.set_input_files("#sheet-file", SHEETS.parent / "club-sheets/linear-points.xlsx")
    expect(page.locator("#import")).to_be_disabled()
    page.check("#numbers-points")
    expect(page.locator("#sheet-nights li").first).to_contain_text("5 players · 🏆 Ani")
    expect(page.locator("#sheet-standings tbody tr").first).to_contain_text("Ani")
    expect(page.get_by_text("Total points): a total")).to_be_visible()
    page.click("#import")
    page.click("[data-go=import]")
    page.fill("#cells", "Date,Player,Place\n2026-10-02,Eko,1\n,20,2")
    page.click("#read-cells")
    page.click("#replace-all")
    expect(page.locator("#import")).to_be_disabled()
    assert violations(page) == []
    page.check("#accept-doubts")
    page.click("#import")
    page.click("[data-go=nights]")
    expect(page.locator("#nights summary")).to_contain_text(["Ani", "Ani", "2 players · 🏆 Eko"])


def test_import_waits_for_the_standings_that_would_move_it(visit):
    page = visit("en/league/")
    page.click("#create")
    page.click("[data-go=import]")
    page.fill("#cells", "Date,Player,Place\n2026-08-03,Ani,1\n2026-08-03,Budi,2")
    page.evaluate("""() => {
      const button = document.querySelector("#import");
      new MutationObserver(() => {
        if (button.ariaDisabled === "true") return;
        window.shownThen ??= document.querySelector("#sheet-standings").textContent;
      }).observe(button, { childList: true, attributes: true });
    }""")
    page.click("#read-cells")
    page.click("#import")
    assert "10.99" in page.evaluate("shownThen")
