import re
from math import comb

import pytest
from playwright.sync_api import expect

from browsing import MARKUP, copied, fill_at_once, in_view, ready, violations


def test_teams_are_split_from_a_spreadsheet_and_carried_on(visit):
    page = visit("en/teams/")
    people = [MARKUP, *(f"P{at}" for at in range(8)), "p0"]
    page.fill("#names", "\n".join(f"{at}\t{name}\t7A" for at, name in enumerate(people, 1)))
    page.select_option("#column-2", "other")
    expect(page.locator("#names-summary")).to_have_text("10 names · listed more than once, and kept: P0")
    page.click("#attendance summary")
    for captain in ("P1", "P2"):
        page.get_by_label(f"Captain: {captain}").check()
    page.fill("#amount", "4")
    page.click("#split")
    teams = [block.splitlines()[1:] for block in copied(page, "#copy").split("\n\n")]
    assert list(map(len, teams)) == [3, 3, 2, 2]
    assert sorted(line[3:].removesuffix(" ★") for team in teams for line in team) == sorted(people)
    assert sum(team[0].endswith("★") for team in teams) == 2
    assert in_view(page, "#result", "#split")
    assert violations(page) == []
    page.click("#seal")
    expect(page.locator("#names-error")).to_contain_text("cannot spread captains")
    page.click("[data-carry=wheel]")
    expect(ready(page, "wheel").locator("#disc path")).to_have_count(10)
    fill_at_once(page, "#names", "a\n" * 1001)
    page.click("#spin")
    expect(page.locator("#names-error")).to_contain_text("The limit is 1,000")
    expect(page.locator("#names")).to_have_value("a\n" * 1001)
    assert page.evaluate("[localStorage.length, document.images.length]") == [0, 0]


def test_a_changed_list_says_so(visit):
    page = visit("en/teams/")
    page.fill("#names", "Class 7A:\n" + "\n".join(f"{at}. Pupil {at}" for at in range(1, 37)))
    expect(page.locator("#names-summary")).to_have_text("36 names")
    page.fill("#amount", "6")
    expect(page.locator(".team p span")).to_have_text(["6"] * 6)
    page.click("#split")
    expect(page.locator(".person")).to_have_count(36)
    page.fill("#names", page.input_value("#names") + "\n37. Late")
    page.click("#fit-in")
    expect(page.locator(".team p span")).to_have_text(["7", *["6"] * 5])


ROSTER = "No\tNama\tL/P\tNilai\n" + "\n".join(
    f"{at}\tMuhammad Siswa {at:02}\t{'LP'[at % 2]}\t{40 + at * 7 % 59}" for at in range(1, 37)
)


def shown_teams(page):
    cards = page.locator("#result .team").all()
    return [[int(name[-2:]) for name in card.locator("li").all_inner_texts()] for card in cards]


def shuffle(page):
    page.click("#split")
    expect(page.locator("#shown:not([inert]) .person").first).to_be_visible()
    expect(page.locator("#use")).to_have_text("Use these teams")
    return shown_teams(page)


def add_rule(page, button, *pupils):
    for pupil in pupils:
        page.locator("#rule-people").get_by_text(f"Siswa {pupil:02}").click()
    page.click(button)


def test_a_term_of_mixed_balanced_teams_with_private_rules(visit):
    page = visit("en/teams/")
    page.fill("#amount", "9")
    page.fill("#names", ROSTER)
    page.click("#wishes > summary")
    page.select_option("#mix", label="L/P")
    page.click("#rules summary")
    add_rule(page, "#keep-apart", 1, 2, 3)
    add_rule(page, "#keep-together", 4, 5)
    first = shuffle(page)
    expect(page.locator("#fairness")).to_contain_text("every split that keeps the rules was equally likely")
    page.dblclick("#use")
    page.click("#saving summary")
    page.fill("#list-name", "8B")
    page.click("#save-list")
    expect(page.locator("#list-kept")).to_contain_text("Saved on this device")
    page.reload()
    assert shown_teams(ready(page)) == first
    expect(page.locator("#amount")).to_have_value("9")

    page.click("#wishes > summary")
    page.select_option("#balance", label="Nilai")
    page.fill("#titles", "Fotosintesis\n=Respirasi")
    second = shuffle(page)
    for teams in (first, second):
        assert {sum(pupil % 2 for pupil in team) for team in teams} == {2}
        assert all(len({1, 2, 3} & set(team)) <= 1 and (4 in team) == (5 in team) for team in teams)
    repeats = sum(comb(len(set(new) & set(old)), 2) for new in second for old in first)
    repeats -= 1  # The pair that a rule keeps together.
    said = f"{repeats} pairs? ha.* before" if repeats else "Everyone has new partners"
    expect(page.locator("#fairness")).to_contain_text(re.compile(f"{said}.*by a search"))
    page.click("#history summary")
    expect(page.locator("#history .entries")).to_contain_text(re.compile(r"9\. Muhammad"))
    page.click("#rules summary")
    page.locator("[data-remove-rule]").first.click(delay=120)
    expect(page.locator("[data-remove-rule]")).to_have_count(1)
    expect(page.locator(".team .hint")).to_have_count(9)
    page.locator(".team").last.scroll_into_view_if_needed()
    expect(page.locator("#split")).to_be_in_viewport(ratio=1)
    assert violations(page) == []

    text = copied(page, "#copy")
    assert text.startswith("Fotosintesis\n1. ")
    assert [text.count(f"Siswa {at:02}") for at in range(1, 37)] == [1] * 36
    with page.expect_download() as download:
        page.click("#csv")
    assert re.fullmatch(r"8B-Teams-\d{4}-\d\d-\d\d\.csv", download.value.suggested_filename)
    assert download.value.path().read_text().count("'=Respirasi,Muhammad") == 4


def test_a_swap_is_marked_checked_and_undone(visit):
    page = visit("en/teams/")
    page.fill("#names", "Siswa 01\nSiswa 02\nSiswa 03\nSiswa 04")
    page.click("#wishes > summary")
    page.click("#rules summary")
    add_rule(page, "#keep-together", 1, 2)
    before = shuffle(page)
    for pupil in ("Siswa 02", "Siswa 03"):
        page.locator("#result").get_by_text(pupil).click()
    assert sorted(map(sorted, shown_teams(page))) == [[1, 3], [2, 4]]
    expect(page.locator("#fairness")).to_contain_text("break the rule for Siswa 01, Siswa 02")
    assert copied(page, "#copy").endswith("(adjusted by hand)")
    page.get_by_role("button", name="Undo swapping Siswa 02 and Siswa 03").dblclick()
    assert shown_teams(page) == before
    add_rule(page, "#keep-apart", 1, 2)
    page.click("#project")
    page.keyboard.press("Space")
    expect(page.locator("#toast")).to_contain_text("Leave full screen")
    assert "apart" not in page.inner_text("main")
    page.keyboard.press("Escape")
    expect(page.locator("#form-error")).to_contain_text("Siswa 01, Siswa 02 are to be kept both")


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768), (360, 740)])
def test_the_projector_fits_a_class_on_one_screen(visit, size):
    page = visit("en/teams/", viewport={"width": size[0], "height": size[1]})
    page.fill("#names", ROSTER)
    page.fill("#amount", "9")
    page.click("#project")
    page.keyboard.press("Space")
    expect(page.locator("#result li button")).to_have_count(36)
    assert page.locator(".tray").evaluate("(box) => box.scrollHeight <= box.clientHeight")
    assert in_view(page, ".team:last-child", "#split")
    assert page.locator(".person").first.bounding_box()["height"] > size[0] / 50
