"""The one list that Teams, Wheel and the draws share, used as a teacher would."""

import io
import re
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from browsing import (
    another_tab,
    double_click,
    go_to,
    posted,
    ready,
    saved,
    until,
    violations,
)

CLASS = "No\tNama Peserta Didik\tL/P\n1\tAni\tP\n2\tMuhamad\tL\n3\tCitra\tP\n4\tDewi\tP"
VERSION_1 = (Path(__file__).parent.parent / "samples/list-1.json").read_text()


def summary(page):
    return expect(page.locator("#names-summary"))


def save_as(page, title):
    page.click("#saving summary")
    page.fill("#list-name", title)
    page.click("#save-list")
    expect(page.locator("#list-kept")).to_contain_text(f"Saved on this device as “{title}”")


def with_saved_class(visit, tool):
    page = visit(f"en/{tool}/")
    page.fill("#names", CLASS)
    double_click(page, "#use-review")
    save_as(page, "7A")
    return page


def mark_absent(page, name):
    page.locator("#attendance").evaluate("(details) => details.open = true")
    page.get_by_role("checkbox", name=name, exact=True).uncheck()


def remove_a_winner(page):
    page.click("#spin")
    winner = page.inner_text("#result strong")
    page.click("#remove")
    return winner


def test_two_tools_and_two_tabs_change_one_list(visit):
    page = with_saved_class(visit, "teams")
    mark_absent(go_to(page, "wheel"), "Citra")
    winner = remove_a_winner(page)
    go_to(page, "teams").click("#split")
    expect(page.locator("#result")).to_contain_text("Ani")
    assert "Citra" not in posted(page)

    other = another_tab(saved(page), page.url.replace("teams", "wheel"))
    page.click("#edit-list")
    page.get_by_label("Nama Peserta Didik").fill("Zaki")
    page.keyboard.press("Enter")
    assert violations(page) == []
    summary(other).to_have_text("5 names · 1 absent · 1 removed")
    mark_absent(other, "Zaki")
    summary(page).to_have_text("5 names · 2 absent")
    saved(other).reload()
    summary(ready(other)).to_have_text("5 names · 2 absent · 1 removed")
    expect(other.locator("#removed")).to_have_text(f"Removed: {winner}")


def test_typing_goes_on_in_the_field_while_it_becomes_another_list(visit):
    page = with_saved_class(visit, "wheel")
    page.locator("#names").press_sequentially("Eko")
    summary(page).to_have_text("1 name")
    page.keyboard.type("\nFarid")
    expect(page.locator("#disc text")).to_have_text(["Eko", "Farid"])
    page.reload()
    expect(ready(page).locator("#names")).to_have_value("Eko\nFarid")
    page.select_option("#saved-lists", label="7A")
    summary(page).to_have_text("4 names")
    page.click("#undo")
    expect(page.locator("#names")).to_have_value("Eko\nFarid")


def test_the_review_is_changed_by_tapping(visit):
    page = visit("en/wheel/")
    page.fill("#names", "Mabar\n1. Ani\n2. Budi\n\nCadangan:\n1. Citra\n\nEko")
    page.locator("#review-rows").get_by_text("Eko").click()
    page.get_by_label("Cadangan (1)").uncheck()
    page.get_by_role("button", name="Use these 3").click()
    expect(page.locator("#disc text")).to_have_text(["Ani", "Budi", "Eko"])
    page.fill("#names", "5\tEko\n1\tFarid")
    page.select_option("#column-0", label="Weight")
    assert violations(page) == []
    page.click("#use-review")
    page.click("#chances summary")
    expect(page.locator("#chances td:last-child")).to_have_text(["83.33%", "16.67%"])


def test_two_embeds_on_one_page_keep_their_own_lists(visit, server):
    page = visit("en/")
    frame = '<iframe src="en/wheel/embed/" height="700"></iframe>'
    page.route("**/blog", lambda route: route.fulfill(content_type="text/html", body=frame * 2))
    page.goto(server.url + "blog")
    first, second = (page.frame_locator("iframe").nth(at) for at in range(2))
    first.locator("html[data-ready] #names").fill("Kopi")
    expect(first.locator("#disc text")).to_have_text(["Kopi"])
    page.reload()
    expect(first.locator("html[data-ready] #names-summary")).to_have_text("1 name")
    expect(second.locator("html[data-ready] #names-summary")).to_have_text("8 names")


@pytest.mark.first_visit
def test_a_workbook_offers_its_tabs(visit):
    book = openpyxl.Workbook()
    book.active.title = "7A"
    for row in (["Daftar Hadir"], [], ["No", "Nama"], [1, "Ani"], [2, "Budi"], [3, "Citra"]):
        book.active.append(row)
    for row in (["No", "Nama"], [1, "Eko"], [2, "Farid"]):
        (book["7B"] if "7B" in book else book.create_sheet("7B")).append(row)
    content = io.BytesIO()
    book.save(content)
    page = visit("en/wheel/")
    page.set_input_files("#names-file", {"name": "kelas.xlsx", "mimeType": "", "buffer": content.getvalue()})
    expect(page.locator("#use-review")).to_have_text("Use these 3")
    page.select_option("#file-tab", label="7B")
    page.get_by_role("button", name="Use these 2").click()
    expect(page.locator("#disc text")).to_have_text(["Eko", "Farid"])


def test_a_released_list_migrates_and_its_old_absence_is_offered_for_clearing(visit):
    page = visit("en/")
    page.evaluate("(text) => localStorage.setItem('peluang.list.7A', text)", VERSION_1)
    page.clock.set_fixed_time("2027-01-15T09:00:00")
    page.goto(page.url + "wheel/")
    summary(ready(page)).to_contain_text("2 names · 1 absent · 1 removed")
    until(page, "localStorage.length === 0")
    expect(page.locator("#old-absences")).to_contain_text("25 Dec 2026: Ani")
    page.click("#everyone-here")
    saved(page).reload()
    summary(ready(page)).to_contain_text("2 names · 1 removed")


def test_leaving_while_a_list_is_being_saved_breaks_nothing(visit):
    page = visit("en/teams/")
    page.click("#saving summary")
    page.fill("#list-name", "7A")
    page.evaluate("IDBFactory.prototype.open = () => new EventTarget(); 0")
    page.click("#save-list")
    go_to(page, "coin").click("#toss")
    expect(page.locator("#result")).to_contain_text(re.compile("Heads|Tails"))
