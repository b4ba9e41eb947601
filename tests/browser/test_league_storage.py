"""How leagues are kept: in a blocked or full store, and from an earlier release."""

import json
from pathlib import Path

from playwright.sync_api import expect

from browsing import BLOCK_STORAGE, downloaded, reloaded, saved, until, use_formula

SAMPLES = Path(__file__).parents[1] / "samples"
IN_STORE = """([method, ...values]) => new Promise((resolve) => {
  indexedDB.open("peluang.leagues").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("leagues", "readwrite");
    const request = transaction.objectStore("leagues")[method](...values);
    transaction.oncomplete = () => resolve(request.result);
  };
})"""


def test_a_blocked_store_is_reported_with_a_backup(visit):
    page = visit("en/league/", script=BLOCK_STORAGE)
    page.click("#sample")
    expect(page.locator("#standings tbody tr")).to_have_count(8)
    page.click("#not-saving button")
    expect(page.locator("#backup-lacks")).to_contain_text("would not be whole")
    assert "Sample league" in downloaded(page, "#backup-anyway").read_text()


def test_a_full_store_is_reported_and_a_slow_one_asks_before_leaving(visit):
    page = visit("en/league/")
    page.click("#sample")
    saved(page).evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (value) { put.call(this, value); this.transaction.abort(); };
    }""")
    use_formula(page, "1")
    expect(page.locator("#not-saving")).to_be_visible()
    page.evaluate("IDBObjectStore.prototype.put = put; 0")
    page.click("#enter")
    expect(page.locator("#not-saving")).to_be_hidden()
    assert json.loads(saved(page).evaluate(IN_STORE, ["getAll"])[0]["text"])["rules"]["formula"] == "1"

    page.evaluate("IDBFactory.prototype.open = () => new EventTarget(); 0")
    page.click("#everyone")
    expect(page.locator("html")).to_have_attribute("data-saving", "")
    assert page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def test_released_records_open_and_damaged_ones_are_kept(visit):
    page = visit("en/league/")
    until(page, "indexedDB.databases().then((all) => all.length)")
    records = [
        {"id": "a", "revision": 3, "text": (SAMPLES / "league-1.json").read_text()},
        {"id": "b", "revision": 1, "text": '{"version": 1, "name": "cut o'},
    ]
    for record in records:
        page.evaluate(IN_STORE, ["put", record])
    page.evaluate(
        "(text) => localStorage['peluang.backup'] = text", (SAMPLES / "backup-date-1.json").read_text()
    )
    expect(reloaded(page).locator("#unread")).to_be_visible()
    expect(page.locator("#league-name")).to_have_text(json.loads(records[0]["text"])["name"])
    expect(page.locator("#last-backup")).to_contain_text("You last asked for a backup on 20 Dec 2026")
    assert "cut o" in downloaded(page, "#backup").read_text()
    assert page.evaluate(IN_STORE, ["getAll"]) == records
