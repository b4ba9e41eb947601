"""The league's screens, but for the night that is being entered."""

import pytest

from league_tabs import copied_link, entering, fill, press, sample, second_tab, standings, stored, value
from peluang.league import posting
from peluang.league.standings import Row
from peluang_site.loop.requests import Confirm, Download, DownloadCsv, Focus, Reveal
from peluang_site.tools.league.model import Go
from peluang_site.tools.league.screens.nights.model import FileRead
from peluang_site.tools.league.update import PROGRAM
from peluang_site.views import language
from tabs import Device


@pytest.fixture
def device():
    device = Device()
    yield device
    device.close()


def import_nights(tab, *winners_by_date):
    press(tab, "Import a sheet")
    rows = [f"{date},{winner},1\n{date},Zaki,2" for date, winner in winners_by_date]
    tab.type("cells", "\n".join(["Date,Player,Place", *rows]))
    for button in ("read-cells", "import"):
        tab.press(button)
        tab.wait(1)


def saved_night(device):
    return press(entering(device), "bust-2", "bust-1", "save-night")


def delete_the_latest_night(tab):
    press(tab, "Nights").type(f"night-at-{len(tab.model.league.nights) - 1}", "on")
    press(tab, "Delete")


def test_copy_the_message_gives_the_night_that_was_just_added(device):
    tab = press(device.tab(PROGRAM), "create")
    import_nights(tab, ("2026-03-02", "Hana"), ("2026-03-01", "Gita"))
    assert "2 Mar 2026\n\n1. Hana" in tab.copied("copy-last-night")
    press(tab, "enter", "everyone", "bust-1", "bust-2", "save-night")
    assert "3 Aug 2026" in tab.copied("copy-last-night")
    import_nights(tab, ("2026-04-01", "Indra"))
    assert "1 Apr 2026\n\n1. Indra" in tab.copied("copy-last-night")


def test_the_offer_of_a_backup_stays_with_its_league_and_its_night(device):
    tab = saved_night(device)
    link = tab.link
    assert tab.find("backup-offer")
    press(tab, "‹ Leagues", "sample")
    assert standings(tab) and not tab.find("backup-offer") and not tab.find("undo")
    tab.open(link)
    tab.wait(1)
    assert tab.find("backup-offer")
    press(tab, "undo")
    tab.open(link)
    tab.wait(1)
    assert not tab.find("backup-offer")
    press(tab, "enter", "save-night", "backup").wait()
    assert standings(tab) and not tab.find("backup-offer")


def test_the_link_keeps_the_place_and_falls_back_on_the_nearest_screen(device):
    tab = press(sample(device), "Ani")
    tab.reload()
    key = tab.model.key
    assert tab.model.route == ("player", key, "Ani")
    for link, screen in [
        ({}, "standings"),
        ({"league": key, "view": "entry"}, "standings"),
        ({"league": key, "view": "posted"}, "standings"),
        ({"league": key, "view": "player", "player": "Nobody"}, "players"),
        ({"league": "gone", "view": "rules"}, "shelf"),
    ]:
        tab.open(link)
        assert tab.model.route.screen == screen
    assert tab.asked(Focus)[-1].selector == "h1"


def test_a_league_that_another_tab_adds_moves_nobody(device):
    first = sample(device)
    other = device.tab(PROGRAM)
    press(first, "‹ Leagues", "create").wait(1)
    assert other.text("league-name") == "Sample league"


def test_a_league_is_deleted_only_after_a_question(device):
    tab = sample(device)
    other = second_tab(tab)
    press(tab, "‹ Leagues", "Delete: Sample league")
    assert tab.find("leagues")
    tab.send(tab.asked(Confirm)[-1].message)
    tab.wait(1)
    assert not tab.find("leagues") and other.model.route.screen == "shelf"


def test_saved_is_said_once_stored_and_a_full_store_is_reported(device):
    tab = press(sample(device), "Players")
    tab.type("new-players", "Zaki")
    tab.press("add-players")
    assert tab.browser.toasts == []
    tab.wait(1)
    assert tab.browser.toasts == ["Saved: adding Zaki."]
    device.fill()
    tab.type("new-players", "Yuni")
    press(tab, "add-players")
    assert tab.find("not-saving") and len(tab.browser.toasts) == 1
    assert tab.asked(Reveal) == [Reveal("#not-saving")]
    device.fill(False)
    press(tab, "Nights", "enter")
    assert "Yuni" in stored(tab).roster and not tab.find("not-saving")


def test_undo_names_its_night_in_the_language_that_is_shown(device):
    tab = sample(device)
    delete_the_latest_night(tab)
    assert tab.text("undo") == "Undo: deleting 2 Oct 2026"
    language.use("id", {"Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec": "- " * 9 + "Okt"})
    try:
        tab.switch_language()
        assert tab.text("undo") == "Undo: deleting 2 Okt 2026"
    finally:
        language.use("en", {})
    assert len(stored(press(tab, "undo")).nights) == 5


def test_two_tabs_change_one_league_and_neither_reverts_the_other(device):
    tab = sample(device)
    other = second_tab(tab)
    delete_the_latest_night(tab)
    assert other.text("standings-basis") == "4 nights"
    press(tab, "Rules").type("best", "3")
    press(other, "Rules").type("formula", "777")
    other.press("save-rules")
    press(tab, "save-rules").wait(1)
    assert standings(tab) == standings(other) and standings(tab)["Ani"] == "2,331"
    press(tab, "undo", "undo")
    assert (stored(tab).rules[:2], len(stored(tab).nights)) == (("777", 0), 5)


def test_unsaved_rules_are_compared_and_stay_with_their_league(device):
    tab = press(sample(device), "Rules")
    link = tab.link
    tab.type("formula", "p - f + 1")
    press(tab, "Nights").wait(5)
    assert tab.find("rules-unsaved")
    press(tab, "‹ Leagues", "create", "Rules")
    assert not tab.find("rules-unsaved") and tab.text("formula") != "p - f + 1"
    tab.open(link)
    tab.wait(5)
    assert "No mistakes found" in tab.text("findings")
    assert tab.texts("comparison", "strong")[0] == "#1 · 26"
    tab.type("best", "x")
    assert not tab.text("comparison")
    press(tab, "save-rules")
    assert "whole number" in tab.text("form-error")
    fill(tab, {"best": "0", "name": "Fridays"})
    press(tab, "save-rules")
    assert (tab.text("league-name"), standings(tab)["Citra"]) == ("Fridays", "26")
    assert not tab.find("rules-unsaved")
    press(tab, "Rules", "undo")
    assert value(tab, "name") == "Sample league"


def test_a_new_season_keeps_the_roster(device):
    tab = press(saved_night(device), "Rules", "new-season")
    assert tab.text("league-name") == "Our league, new season"
    assert press(tab, "enter").texts("came", "span") == ["Ani", "Budi", "Citra"]


def test_a_players_page_keeps_to_that_player(device):
    tab = press(sample(device), "Ani")
    fill(tab, {"reason": "Late", "player-name": "budi"})
    press(tab, "rename")
    assert "Budi is already a player" in tab.text("player-error")
    press(tab, "Standings", "Citra")
    assert (value(tab, "reason"), value(tab, "player-name")) == ("", "Citra")
    fill(tab, {"adjustment": "100", "reason": "Late"})
    press(tab, "penalty").type("explain-0", "on")
    assert "Late−100" in tab.text("player") and "p = 8" in tab.text("explain-0")
    assert "▼6Citra" in press(tab, "Standings").text("standings")
    assert not press(tab, "Citra", "Delete").model.league.adjustments


def test_players_are_renamed_merged_and_removed(device):
    tab = press(device.tab(PROGRAM), "create")
    import_nights(tab, ("2026-03-01", "Budy"), ("2026-03-02", "Budi"))
    press(tab, "Budy").type("merge-into", "Budi")
    press(tab, "merge").type("player-name", "Pak Budi")
    assert press(tab, "rename").link["player"] == "Pak Budi"
    assert "has results" in press(tab, "remove-player").text("player-error")
    press(tab, "undo", "undo", "Players").type("new-players", "Yuni")
    press(tab, "add-players", "Yuni", "remove-player")
    assert tab.texts("roster", "button") == ["Budi", "Budy", "Zaki"]


def test_a_formula_that_fails_for_someone_is_named_with_the_standings(device):
    tab = press(device.tab(PROGRAM), "create")
    import_nights(tab, ("2026-08-03", "Ani"))
    press(tab, "tab-rules").type("formula", "[5][f]")
    press(tab, "save-rules")
    assert "Zaki, 3 Aug 2026" in tab.text("failures")
    assert standings(tab) == {"Ani": "5", "Zaki ⚠": "0"}


def test_standings_are_posted_as_text_a_file_and_a_link(device):
    tab = sample(device)
    assert tab.copied("copy-standings").startswith("🏆 Sample league (5 nights)\n\n🥇 ")
    press(tab, "standings-csv", "results-csv")
    assert [file.title for file in tab.asked(DownloadCsv)] == [
        "Sample league Standings",
        "Sample league Results",
    ]
    tab.type("link-money", "on")
    link = copied_link(tab, "copy-standings-link")
    tab.open(link)
    tab.wait(1)
    assert press(tab, "Ani").texts("posted-player", "td")[-1] == "+100"
    tab.open({"standings": link["standings"][:-9]})
    tab.wait(1)
    assert "cut off" in tab.text("posted-error") and not tab.text("posted")


def test_a_long_table_is_shown_a_page_at_a_time(device):
    rows = [Row(at + 1, f"P{at}", 0, 1) for at in range(301)]
    tab = device.tab(PROGRAM, {"standings": posting.pack(posting.Posted("L", 1, rows))})
    tab.wait(1)
    assert len(tab.texts("posted", "tr")) == 1 + 100
    assert len(press(tab, "more-posted").texts("posted", "tr")) == 1 + 300
    assert len(press(tab, "more-posted").texts("posted", "tr")) == 1 + 301
    assert not tab.find("more-posted")


def test_a_handed_night_is_added_once(device):
    tab = press(saved_night(device), "Nights")
    tab.type("night-at-0", "on")
    assert "1. Ani" in tab.copied("Copy the message")
    link = copied_link(tab, "Copy the link")
    file = press(tab, "Download the file").asked(Download)[-1]
    tab.open(link)
    assert tab.text("handed-status") == "Already in the league."
    tab.type("into", "")
    press(tab, "take-night", "Nights")
    assert len(tab.model.shelf.things) == 2 and len(stored(tab).nights) == 1
    tab.send(FileRead(b"{}"))
    assert "not a night" in tab.text("night-file-error")
    key = tab.model.key
    tab.send(FileRead(file.text.encode()))
    assert tab.model.screen.into == key and tab.text("handed-status") == "Already in the league."


def test_a_night_is_looked_at_freely_and_an_abandoned_edit_replaces_nothing(device):
    tab = press(sample(device), "Nights")
    tab.type("night-at-4", "on")
    assert tab.texts("nights", "td")[0] == "Dewi" and not tab.find("undo")
    press(tab, "Edit", "unfold-1").type("knockouts-1", "5")
    tab.send(Go("nights"))
    assert "2 Oct 2026" in tab.text("unsaved-edit")
    press(tab, "Enter a night")
    assert "is discarded" in tab.browser.toasts[-1] and not tab.find("editing")
    assert "2 Oct 2026" in press(tab, "undo").text("editing")
    tab.send(Go("standings"))
    press(tab, "discard-edit")
    assert stored(tab).nights[4].results[1].knockouts == 2
    assert press(tab, "undo").find("editing")
