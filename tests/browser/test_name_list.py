"""The one list that Teams, Wheel and the draws share, used as a teacher would."""

import io
import re
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from browsing import (
    another_tab,
    copied,
    double_click,
    double_tap,
    go_to,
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
    page.locator("#saving").evaluate("(details) => details.open = true")
    page.fill("#list-name", title)
    page.click("#save-list")
    expect(page.locator("#list-kept")).to_contain_text(f"Saved on this device as “{title}”")


def with_saved_class(visit, tool):
    page = visit(f"en/{tool}/")
    page.fill("#names", CLASS)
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


def add(page, line):
    page.fill("#names", f"{page.input_value('#names')}\n{line}")


def test_two_tools_and_two_tabs_change_one_list(visit):
    page = with_saved_class(visit, "teams")
    mark_absent(go_to(page, "wheel"), "Citra")
    winner = remove_a_winner(page)
    go_to(page, "teams").click("#split")
    assert "Citra" not in copied(page, "#copy")

    other = another_tab(saved(page), page.url.replace("teams", "wheel"))
    add(page, "Zaki")
    summary(other).to_have_text("5 names · 1 absent · 1 removed")
    mark_absent(other, "Zaki")
    summary(page).to_have_text("5 names · 2 absent")
    saved(other).reload()
    summary(ready(other)).to_have_text("5 names · 2 absent · 1 removed")
    expect(other.locator("#removed")).to_have_text(f"Removed: {winner}")


def test_marks_outlast_columns_spellings_and_latecomers(visit):
    page = with_saved_class(visit, "wheel")
    mark_absent(page, "Dewi")
    winner = remove_a_winner(page)
    page.click("#columns summary")
    page.select_option("#column-2", "name")
    summary(page).to_have_text("4 names · 1 absent · 1 removed")
    page.select_option("#column-2", "other")
    page.fill("#names", CLASS.replace(winner, winner + "h") + "\nZaki")
    expect(page.locator("#removed")).to_have_text(f"Removed: {winner}h")
    remove_a_winner(page)
    saved(page).reload()
    summary(ready(page)).to_have_text("5 names · 1 absent · 2 removed")


def test_another_class_is_a_new_list_and_never_replaces_the_first(visit):
    page = with_saved_class(visit, "teams")
    mark_absent(page, "Ani")
    page.fill("#names", "Ani\nEko\nFarid")
    summary(page).to_have_text("3 names")
    expect(page.locator("#list-undoable")).to_contain_text("“7A” is still saved")
    page.click("#save-list")
    expect(page.locator("#list-name-error")).to_contain_text("Give it a name")
    save_as(page, "7B")
    page.select_option("#saved-lists", label="7A")
    summary(page).to_have_text("4 names · 1 absent")


def test_a_class_is_shortened_for_good_or_only_this_time(visit):
    page = with_saved_class(visit, "teams")
    page.fill("#names", CLASS.rsplit("\n", 1)[0])
    expect(page.locator("#list-instead")).to_have_text("Only this time")
    double_click(page, "#list-instead")
    expect(page.locator("#list-undoable")).to_contain_text("“7A” is still saved")
    summary(page).to_have_text("3 names")
    assert violations(page) == []
    page.get_by_role("button", name="Keep only these in “7A”").click()
    expect(page.locator("#saved-lists :checked")).to_have_text("7A")
    saved(page).reload()
    summary(ready(page)).to_have_text("3 names")


def test_a_slow_double_tap_on_only_this_time_does_not_do_the_opposite(visit):
    page = visit("en/teams/", has_touch=True)
    page.fill("#names", CLASS)
    save_as(page, "7A")
    page.fill("#names", CLASS.rsplit("\n", 1)[0])
    expect(page.locator("#list-instead")).to_have_text("Only this time")
    double_tap(page, "#list-instead", seconds_apart=0.6)
    expect(page.locator("#list-undoable")).to_contain_text("“7A” is still saved")
    page.select_option("#saved-lists", label="7A")
    summary(page).to_have_text("4 names")


def test_undo_takes_back_not_a_name_rather_than_the_removal_before_it(visit):
    page = with_saved_class(visit, "teams")
    page.fill("#names", CLASS.rsplit("\n", 1)[0])
    summary(page).to_have_text("3 names")
    page.click("#attendance summary")
    page.get_by_role("button", name="Not a name: Citra").click()
    expect(page.locator("#list-undoable")).to_contain_text("Not a name: Citra")
    page.click("#list-undo")
    expect(page.locator("#attendance li > :first-child")).to_have_text(["Ani", "Muhamad", "Citra"])


def test_a_paste_takes_back_no_edit_before_it_and_each_list_has_its_own_winners(visit):
    page = with_saved_class(visit, "wheel")
    page.click("#spin")
    winner = page.inner_text("#result strong")
    page.fill("#names", CLASS.replace("Dewi\tP", "Dewi\tL"))
    page.fill("#names", winner)
    expect(page.locator("#list-undoable")).to_contain_text("“7A” is still saved")
    expect(page.locator("#drawn")).to_be_hidden()
    page.click("#spin")
    expect(page.locator("#drawn li")).to_have_count(1)
    page.click("#spin")
    expect(page.locator("#drawn li")).to_have_count(2)
    page.select_option("#saved-lists", label="7A")
    expect(page.locator("#names")).to_have_value(CLASS.replace("Dewi\tP", "Dewi\tL"))
    expect(page.locator("#drawn li")).to_have_text([winner])


def test_what_one_tap_destroys_can_be_undone(visit):
    page = with_saved_class(visit, "wheel")
    winner = remove_a_winner(page)
    page.click("#put-back")
    expect(page.locator("#undo")).to_have_text(f"Undo: putting back {winner}")
    page.dblclick("#undo")
    summary(page).to_have_text("4 names · 1 removed")
    page.dblclick("#delete-list")
    expect(page.locator("#saved-row")).to_be_hidden()
    page.click("#list-undo")
    expect(page.locator("#saved-lists :checked")).to_have_text("7A")
    page.fill("#names", "Eko\nFarid")
    summary(page).to_have_text("2 names")
    page.select_option("#saved-lists", label="7A")
    page.click("#list-undo")
    expect(page.locator("#names")).to_have_value("Eko\nFarid")
    page.click("#clear-names")
    page.click("#list-undo")
    summary(page).to_have_text("2 names")


def test_an_unsaved_wheel_lasts_as_long_as_its_tab(visit):
    page = visit("en/wheel/")
    page.fill("#names", "Eko\nFarid\nGita")
    winner = remove_a_winner(page)
    page.reload()
    expect(ready(page).locator("#removed")).to_have_text(f"Removed: {winner}")
    expect(page.locator("#list-kept")).to_contain_text("until you close this tab")
    summary(another_tab(page)).to_have_text("8 names")


def test_the_reading_is_shown_and_can_be_changed(visit):
    page = visit("en/wheel/")
    page.fill("#names", "Mabar\n1. Ani\n2. Budi\n\nCadangan:\n1. Citra\n\nEko")
    page.get_by_label("Take back: Eko").dblclick()
    summary(page).to_have_text("4 names")
    page.get_by_label("Cadangan (2)").uncheck()
    page.click("#attendance summary")
    page.get_by_label("Not a name: Budi").click()
    expect(page.locator("#disc text")).to_have_text(["Ani"])
    assert violations(page) == []
    page.fill("#names", "5\tEko\n1\tFarid")
    page.get_by_label("Weights").check()
    page.click("#chances summary")
    expect(page.locator("#chances td:last-child")).to_have_text(["83.33%", "16.67%"])
    page.fill("#names", "A001-A250")
    page.get_by_label("250 entries").check()
    summary(page).to_have_text("250 names")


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
    expect(page.locator("#disc text")).to_have_text(["Ani", "Budi", "Citra"])
    page.select_option("#file-tab", "7B")
    expect(page.locator("#disc text")).to_have_text(["Eko", "Farid"])


def test_a_released_list_migrates_and_its_old_absence_is_offered_for_clearing(visit):
    page = visit("en/")
    page.evaluate("(text) => localStorage.setItem('peluang.list.7A', text)", VERSION_1)
    page.clock.set_fixed_time("2027-01-15T09:00:00")
    summary(go_to(page, "wheel")).to_contain_text("2 names · 1 absent · 1 removed")
    until(page, "localStorage.length === 0")
    expect(page.locator("#old-absences")).to_contain_text("25 Dec 2026: Ani")
    page.click("#spin")
    expect(page.locator("#toast")).to_contain_text("25 Dec 2026: Ani")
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
