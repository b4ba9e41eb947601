from playwright.sync_api import expect

from browsing import DESKTOP, MARKUP, copied, double_tap, in_view, scrolls_sideways, violations

PLAYERS = [MARKUP, *(f"Player {letter}" for letter in "ABCDEFGHIJKL")]


def test_thirteen_players_go_from_a_chat_to_a_posted_bracket(visit, server):
    page = visit("en/tournament/", has_touch=True)
    page.fill("#names", "Saturday\n" + "\n".join(f"{at}. {name}" for at, name in enumerate(PLAYERS, 1)))
    page.click("#use-review")
    page.click("#draw")
    assert MARKUP in copied(page, "#copy")
    assert in_view(page, "#now", "#next", "#copy") and not scrolls_sideways(page)

    double_tap(page, "#now .side >> nth=0")
    expect(page.locator("#cup-summary")).to_contain_text("1 of 12 played")
    page.click("#match-2 .score")
    expect(page.locator("#score-one")).to_be_focused()
    assert violations(page) == []
    page.keyboard.press("Escape")
    page.click("#match-2 .score")
    for key in ("2", "Tab", "1", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#match-2 .score")).to_be_focused()
    expect(page.locator("#match-2 b")).to_have_text(["2", "1"])

    guest = visit(copied(page, "#copy-link").removeprefix(server.url), viewport=DESKTOP)
    expect(guest.locator("#cup-summary")).to_contain_text("2 of 12 played")
    assert guest.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 1
    guest.click("#project")
    assert in_view(guest, "#bracket", "#now")
