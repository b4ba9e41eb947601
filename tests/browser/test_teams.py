import re

from playwright.sync_api import expect

from browsing import MARKUP, in_view, posted, ready, violations


def test_teams_are_split_from_a_spreadsheet_and_carried_on(visit):
    page = visit("en/teams/")
    people = [MARKUP, *(f"P{at}" for at in range(8)), "p0"]
    page.fill("#names", "\n".join(f"{at}\t{name}\t7A" for at, name in enumerate(people, 1)))
    page.click("#use-review")
    expect(page.locator("#names-summary")).to_have_text("10 names · listed more than once: P0")
    page.click("#attendance summary")
    for captain in ("P1", "P2"):
        page.get_by_label(f"Captain: {captain}").check()
    page.fill("#amount", "4")
    page.click("#split")
    expect(page.locator("#result .person")).to_have_count(10)
    teams = [block.splitlines()[1:] for block in posted(page).split("\n\n")[1:]]
    assert list(map(len, teams)) == [3, 3, 2, 2]
    assert sorted(line[3:].removesuffix(" ★") for team in teams for line in team) == sorted(people)
    assert sum(team[0].endswith("★") for team in teams) == 2
    assert in_view(page, "#result", "#split")
    page.click("#seal")
    expect(page.locator("#names-error")).to_contain_text("cannot spread captains")
    page.click("#carry [data-tool=wheel]")
    expect(ready(page, "wheel").locator("#disc path")).to_have_count(10)
    assert page.evaluate("[localStorage.length, document.images.length]") == [0, 0]


ROSTER = "No\tNama\tL/P\tNilai\n" + "\n".join(
    f"{at}\tMuhammad Siswa {at:02}\t{'LP'[at % 2]}\t{40 + at * 7 % 59}" for at in range(1, 37)
)


def shown_teams(page):
    cards = page.locator("#result .team").all()
    return [[int(name[-2:]) for name in card.locator("li").all_inner_texts()] for card in cards]


def shuffle(page):
    page.click("#split")
    expect(page.locator("#shown:not([data-searching]) .person").first).to_be_visible()
    expect(page.locator("#use")).to_have_text("Save")
    return shown_teams(page)


def test_a_swap_by_keyboard_keeps_the_focus_and_a_projector_keeps_the_rules_private(visit):
    page = visit("en/teams/")
    page.fill("#amount", "9")
    page.fill("#names", ROSTER)
    page.click("#use-review")
    teams = shuffle(page)
    page.locator(".team").last.scroll_into_view_if_needed()
    expect(page.locator("#split")).to_be_in_viewport(ratio=1)
    for team in teams[:2]:
        page.locator("#result").get_by_text(f"Siswa {team[0]:02}").press("Enter")
    expect(page.locator(".team:first-child .person").first).to_be_focused()
    page.dblclick("#undo")
    assert shown_teams(page) == teams

    page.click("#wishes > summary")
    page.click("#rules summary")
    for rule in ("#keep-apart", "#keep-together"):
        for pupil in ("Siswa 04", "Siswa 05"):
            page.locator("#rule-people").get_by_text(pupil).click()
        page.click(rule)
    assert violations(page) == []
    page.click("#project")
    page.keyboard.press("Space")
    expect(page.locator("#toast")).to_contain_text("Leave full screen")
    assert not re.search("apart|rule", page.inner_text("main"))


def test_the_projector_deals_a_class_and_fits_it_on_one_screen(visit):
    # A window that is in full screen cannot be resized.
    page = visit("en/teams/", script="Element.prototype.requestFullscreen = async () => {}")
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate("Date.now = () => 1785751200000; 0")  # So the deal lasts until the space bar ends it.
    page.fill("#names", ROSTER)
    page.click("#use-review")
    page.fill("#amount", "9")
    page.click("#project")
    page.keyboard.press("Space")
    expect(page.locator("#announcer")).to_contain_text("Team 1")
    dealt = shown_teams(page)
    page.keyboard.press("Space")
    assert page.locator("#result").evaluate("(box) => box.getAnimations({ subtree: true }).length") == 0
    assert shown_teams(page) == dealt
    for width, height in ((1920, 1080), (1024, 768), (360, 740)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#result li button")).to_have_count(36)
        assert page.locator(".tray").evaluate("(box) => box.scrollHeight <= box.clientHeight")
        assert in_view(page, ".team:last-child", "#split")
        assert page.locator(".person").first.bounding_box()["height"] > width / 50
