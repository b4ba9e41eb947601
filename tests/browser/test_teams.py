from playwright.sync_api import expect

from browsing import MARKUP, copied, in_view, ready, violations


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
    page.fill("#names", "a\n" * 1001)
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
    page.fill("#names", page.input_value("#names") + "\n37. Late")
    expect(page.locator("#outdated")).to_be_visible()
