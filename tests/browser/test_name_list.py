"""The one list that Teams, Wheel and the draws share, used as a teacher would."""

import io
import json
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from browsing import (
    double_click,
    go_to,
    reloaded,
    until,
    violations,
)

CLASS = "No\tNama Peserta Didik\tL/P\n1\tAni\tP\n2\tMuhamad\tL\n3\tCitra\tP\n4\tDewi\tP"
VERSION_1 = (Path(__file__).parent.parent / "samples/list-1.json").read_text()


def summary(page):
    return expect(page.locator("#names-summary"))


def test_a_class_is_pasted_saved_and_edited_and_serves_another_tool(visit):
    page = visit("en/wheel/")
    page.fill("#names", CLASS)
    double_click(page, "#use-review")
    page.click("#saving summary")
    page.fill("#list-name", "7A")
    page.click("#save-list")
    expect(page.locator("#list-kept")).to_contain_text("Saved on this device as “7A”")
    page.click("#edit-list")
    page.get_by_label("Nama Peserta Didik").fill("Zaki")
    page.keyboard.press("Enter")
    assert violations(page) == []
    page.get_by_role("button", name="Done").click()
    page.click("#attendance summary")
    page.get_by_role("checkbox", name="Citra", exact=True).uncheck()
    summary(go_to(page, "teams")).to_have_text("5 names · 1 absent")


def test_typing_goes_on_in_the_field_while_it_becomes_another_list(visit):
    page = visit("en/wheel/")
    page.fill("#names", "Mabar\n1. Ani\n2. Budi\n\nCadangan:\n1. Citra\n\nDewi")
    page.locator("#review-rows").get_by_text("Dewi").click()
    page.get_by_label("Cadangan (1)").uncheck()
    page.get_by_role("button", name="Use these 3").click()
    expect(page.locator("#disc text")).to_have_text(["Ani", "Budi", "Dewi"])
    page.click("#saving summary")
    page.fill("#list-name", "Mabar")
    page.click("#save-list")
    expect(page.locator("#list-kept")).to_contain_text("Saved on this device")
    page.locator("#names").press_sequentially("Eko")
    summary(page).to_have_text("1 name")
    page.keyboard.type("\nFarid")
    expect(page.locator("#disc text")).to_have_text(["Eko", "Farid"])
    page.select_option("#saved-lists", label="Mabar")
    summary(page).to_have_text("3 names")
    page.click("#undo")
    expect(page.locator("#names")).to_have_value("Eko\nFarid")


def test_two_embeds_on_one_page_keep_their_own_lists(visit, server):
    page = visit(None)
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
    assert violations(page) == []
    page.select_option("#file-tab", label="7B")
    page.get_by_role("button", name="Use these 2").click()
    expect(page.locator("#disc text")).to_have_text(["Eko", "Farid"])


@pytest.mark.first_visit
def test_a_released_list_moves_from_local_storage_to_the_database(visit):
    page = visit("en/wheel/", script=f"if (!name) localStorage['peluang.list.7A'] = {json.dumps(VERSION_1)}")
    until(page, "localStorage.length === 0")
    page.evaluate("name = 'second visit'")
    page.clock.set_fixed_time("2027-01-15T09:00:00")
    summary(reloaded(page)).to_contain_text("2 names · 1 absent · 1 removed")
    expect(page.locator("#old-absences")).to_contain_text("25 Dec 2026: Ani")
