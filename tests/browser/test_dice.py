from playwright.sync_api import expect

from browsing import force_bytes, in_view, ready, switch_language, violations


def test_dice_are_picked_by_taps_and_shown_with_their_odds(visit):
    page = visit("en/dice/")
    page.check("[name=sides][value='8']")
    page.click("#modifier + button")
    expect(page.locator("#notation")).to_have_value("2d8+1")
    force_bytes(page, [7 << 5], [6 << 5])
    page.click("#roll")
    expect(page.locator("#result strong")).to_have_text("16")
    expect(page.locator("#luck dd")).to_have_text(["98.44%", "3.13%", "4.69%"])
    expect(page.locator("#odds .marked")).to_have_count(1)
    assert in_view(page, "#dice", "#roll", "#luck")
    force_bytes(page, [2 << 3], [17 << 3])
    page.get_by_text("Advantage", exact=True).click()
    expect(page.locator("#history strong")).to_have_text(["19", "16"])
    expect(page.get_by_label("3, dropped")).to_be_visible()
    assert violations(page) == []
    page.click("#clear")
    expect(page.locator("#history li")).to_have_count(0)
    page.fill("#notation", "4d6kh3")
    expect(page.locator("#count")).to_have_value("4")
    page.click("#modifier + button")
    expect(page.locator("#notation")).to_have_value("4d6kh3+1")


def test_notation_is_restated_compared_linked_and_refused(visit):
    page = visit("en/dice/#roll=4d6kh3+1&vs=3d6")
    expect(page.locator("#words")).to_have_text("(4 dice of 6 sides, keep the highest 3) plus 1")
    expect(page.locator("#odds dd").first).to_have_text("13.245 / 10.5")
    page.click("#table summary")
    expect(page.locator("#table tbody tr")).to_have_count(17)
    page.fill("#notation", "1000d1000000")
    page.press("#notation", "Enter")
    expect(page.locator("#result strong")).to_be_visible()
    expect(page.locator("#odds")).to_contain_text("too long")
    page.reload()
    expect(ready(page).locator("#notation")).to_have_value("1000d1000000")
    switch_language(page, "id")
    page.fill("#notation", "2 + d1!")
    expect(page.locator("#notation-error mark")).to_have_text("d1!")
    expect(page.locator("#notation-error")).to_contain_text("tanpa henti")
    expect(page.locator("#odds")).to_be_empty()
