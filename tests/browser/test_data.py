import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import copied, double_click, go_to, ready, saved, until, violations

SAMPLES = Path(__file__).parents[1] / "samples"


def device_with_one_of_each(visit):
    page = visit("en/plinko/")
    page.evaluate(
        "(text) => localStorage.setItem('peluang.plinko', text)", '{"version":1,"balance":77,"fraction":"0"}'
    )
    go_to(page, "numbers").check("#across")
    page.click("#generate")
    go_to(page, "league").click("#sample")
    go_to(page, "dice").click("#saving summary")
    page.fill("#roll-name", "Fireball")
    page.click("#save-roll")
    go_to(page, "draw").fill("#witness", "Dewi")
    page.click("#saving summary")
    page.fill("#list-name", "7A")
    page.click("#save-list")
    page.click("#seal")
    go_to(page, "prizes").click("#draw")
    expect(page.locator("#winners li")).to_have_count(1)
    return go_to(saved(page), "data")


def test_one_backup_moves_everything_and_overwrites_nothing(visit):
    page = device_with_one_of_each(visit)
    everything = ["Sample league", "7A", "Door prizes", "Sealed draw", "Fireball", "Random numbers", "Plinko"]
    expect(page.locator("#kept strong")).to_have_text(everything)
    with page.expect_download() as download:
        page.click("#backup")
    expect(page.locator("#last-backup")).to_contain_text("this page cannot tell")
    page.click("#without-files summary")
    assert copied(page, "#copy-backup") == download.value.path().read_text()

    other = visit("en/data/")
    other.set_input_files("#restore-file", download.value.path())
    expect(other.locator("#restoring strong")).to_have_text(everything[:-1])
    assert violations(other) == []
    other.click("#restore")
    expect(other.locator("#kept strong")).to_have_text(everything)
    other.evaluate('localStorage.setItem(\'peluang.plinko\', \'{"version":1,"balance":5,"fraction":"0"}\')')
    other.click("#without-files summary")
    other.fill("#backup-text", "[25/12 21.30] Saya: " + download.value.path().read_text())
    other.click("#read-backup-text")
    expect(other.locator("#restoring-count")).to_contain_text("only in its Plinko coins")
    expect(other.locator("#restore-wallet")).not_to_be_checked()
    expect(other.locator("#restore")).to_be_disabled()
    other.check("#restore-wallet")
    other.click("#restore")
    expect(other.locator("#toast")).to_have_text("Restored.")
    saved(other).reload()
    expect(ready(other).locator("#kept strong")).to_have_text(everything)
    expect(go_to(other, "plinko").locator("#balance")).to_have_text("77")


def test_what_has_changed_comes_back_as_a_copy_once(visit, tmp_path):
    page = visit("en/data/")
    original = SAMPLES / "backup-1.json"
    changed = tmp_path / "changed.json"
    changed.write_text(original.read_text().replace("Ani", "Ana"))
    for file in (original, changed):
        page.set_input_files("#restore-file", file)
        page.click("#restore")
        expect(page.locator("#toast")).to_have_text("Restored.")
    for file in (changed, original):
        page.set_input_files("#restore-file", file)
        expect(page.locator("#restoring-count")).to_have_text("This backup has nothing to add here.")
        expect(page.locator("#restore")).to_be_hidden()
        page.get_by_role("button", name="Close").click()
    expect(page.locator("#kept strong")).to_have_text(["Jumat", "Jumat (copy)"])
    expect(page.locator("#kept .hint").first).to_have_text("1 night · 3 players · an unfinished night")


def test_each_row_opens_its_own_thing(visit):
    page = device_with_one_of_each(visit)
    go_to(page, "teams").select_option("#saved-lists", index=0)
    page.fill("#names", "Ani\nBudi")
    go_to(page, "data").get_by_role("link", name="7A").click()
    expect(page.locator("#list-name")).to_have_value("7A")
    for name, field in [("Sample league", "league"), ("Door prizes", "series"), ("Fireball", "roll")]:
        link = go_to(page, "data").locator("#kept").get_by_role("link", name=name)
        expect(link).to_have_attribute("href", re.compile(f"#{field}=."))


def test_an_empty_device_and_a_cut_off_text_are_told_so(visit):
    page = visit("en/data/")
    page.click("#backup")
    expect(page.locator("#toast")).to_have_text("There is nothing to back up yet.")
    page.click("#without-files summary")
    page.fill("#backup-text", (SAMPLES / "backup-1.json").read_text()[:200])
    page.click("#read-backup-text")
    expect(page.locator("#backup-text-error")).to_contain_text("cut off")
    page.set_input_files("#restore-file", SAMPLES / "backup-1.json")
    expect(page.locator("#backup-text-error")).to_be_empty()


@pytest.mark.first_visit
def test_an_old_backup_opens(visit):
    page = visit("en/data/")
    page.set_input_files("#restore-file", SAMPLES / "backup-1.json")
    page.click("#restore")
    expect(page.locator("#kept strong")).to_have_text(["Jumat"])


@pytest.mark.parametrize("promised", [True, False])
def test_the_risk_of_erasing_is_told_where_the_browser_makes_no_promise(visit, promised):
    answers = f"navigator.storage.persist = async () => {str(promised).lower()};"
    page = visit("en/league/", script=answers + "navigator.storage.persisted = async () => false;")
    expect(page.locator("html")).to_have_attribute("data-may-be-erased", "")
    expect(page.locator(".may-be-erased")).to_be_hidden()
    page.click("#sample")
    expect(page.locator("#standings")).to_be_visible()
    expect(page.locator(".may-be-erased")).to_be_visible(visible=not promised)


@pytest.mark.parametrize(
    ("tool", "first", "buttons"),
    [
        ("teams", "#split", ["#csv"]),
        ("league", "#sample", ["#standings-csv", "#results-csv", "#backup"]),
    ],
)
def test_a_double_click_downloads_once(visit, tool, first, buttons):
    page = visit(f"en/{tool}/")
    page.click(first)
    page.evaluate("() => { window.files = 0; HTMLAnchorElement.prototype.click = () => files++ }")
    for count, button in enumerate(buttons, 1):
        page.locator(button).evaluate("(button) => button.closest('details')?.setAttribute('open', '')")
        double_click(page, button)
        until(page, f"files >= {count}")
    assert page.evaluate("files") == len(buttons)
