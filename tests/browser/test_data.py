import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import copied, double_click, go_to, ready, reloaded, saved, until, violations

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


def test_one_backup_moves_everything_and_what_is_deleted_comes_back(visit):
    page = device_with_one_of_each(visit)
    everything = ["Sample league", "7A", "Door prizes", "Sealed draw", "Fireball", "Random numbers", "Plinko"]
    expect(page.locator("#kept strong")).to_have_text(everything)
    with page.expect_download() as download:
        page.click("#backup")
    expect(page.locator("#last-backup")).to_contain_text("this page cannot tell")
    page.click("#without-files summary")
    assert copied(page, "#copy-backup") == download.value.path().read_text()

    other = visit("en/league/")
    other.get_by_role("link", name="Restore from a backup").click()
    ready(other, "data").set_input_files("#restore-file", download.value.path())
    expect(other.locator("#restoring strong")).to_have_text(everything)
    assert violations(other) == []
    other.click("#restore")
    expect(other.locator("#toast")).to_have_text("Restored.")
    expect(other.locator("#kept strong")).to_have_text(everything)
    for name, field in [("Sample league", "league"), ("7A", "list"), ("Fireball", "roll")]:
        link = other.locator("#kept").get_by_role("link", name=name)
        expect(link).to_have_attribute("href", re.compile(f"#{field}=."))

    other.locator("#kept").get_by_role("link", name="Door prizes").click()
    ready(other, "prizes").click("#shelf li button")
    expect(other.locator("#undo")).to_contain_text("deleting")
    go_to(reloaded(other), "data").get_by_role("button", name="Restore: Door prizes").click()
    expect(other.locator("#kept strong")).to_have_text(everything)
    other.click(".brand")
    expect(ready(other, "home").locator("#continue li")).to_have_count(4)
    assert violations(other) == []
    expect(go_to(other, "plinko").locator("#balance")).to_have_text("77")


@pytest.mark.first_visit
def test_files_that_an_editor_has_saved_again_open_in_the_browsers_python(visit):
    page = visit("en/data/")

    def pick(selector, text, encoding):
        saved_again = json.dumps(json.loads(text), indent=1).replace("\n", "\r\n").encode(encoding)
        page.set_input_files(selector, {"name": "file.json", "mimeType": "", "buffer": saved_again})

    page.set_input_files("#restore-file", {"name": "a.csv", "mimeType": "", "buffer": b"\xef\xbb\xbfa,b"})
    expect(page.locator("#restore-error")).to_contain_text("not a Peluang backup")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        pick("#restore-file", (SAMPLES / "backup-1.json").read_text(), encoding)
        expect(page.locator("#restoring strong")).to_have_text(["Jumat"])
        page.click("#restore-cancel")
    go_to(page, "league").click("#create")
    for encoding in ("utf-8-sig", "utf-16"):
        page.click("[data-go=nights]")
        pick("#night-file", (SAMPLES / "night-1.json").read_text(), encoding)
        expect(page.locator("#handed")).to_be_visible()
        page.go_back()


@pytest.mark.parametrize("promised", [True, False])
def test_the_risk_of_erasing_is_told_where_the_browser_makes_no_promise(visit, promised):
    answers = f"navigator.storage.persist = async () => {str(promised).lower()};"
    page = visit("en/league/", script=answers + "navigator.storage.persisted = async () => false;")
    expect(page.locator("html")).to_have_attribute("data-may-be-erased", "")
    expect(page.locator(".may-be-erased")).to_be_hidden()
    page.click("#sample")
    expect(page.locator("#standings")).to_be_visible()
    expect(page.locator(".may-be-erased")).to_be_visible(visible=not promised)


def test_a_double_click_downloads_once(visit):
    page = visit("en/league/")
    page.click("#sample")
    page.evaluate("() => { window.files = 0; HTMLAnchorElement.prototype.click = () => files++ }")
    buttons = ["#standings-csv", "#results-csv", "#backup", "#csv"]
    for count, button in enumerate(buttons, 1):
        if button == "#csv":
            go_to(page, "teams").click("#split")
        page.locator(button).evaluate("(button) => button.closest('details')?.setAttribute('open', '')")
        double_click(page, button)
        until(page, f"files >= {count}")
    assert page.evaluate("files") == len(buttons)
