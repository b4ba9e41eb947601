"""Coins, dice, random numbers and the guide."""

from playwright.sync_api import expect

from browsing import copied, force_bytes, go_to, in_view, ready, switch_language, violations


def test_coins_are_tossed_tallied_and_reset(visit):
    page = visit("id/coin/")
    page.fill("#count", "2")
    page.click("[data-step='1']")
    force_bytes(page, [0], [255], [0])
    page.click("#toss")
    expect(page.locator("#result")).to_have_text("Gambar 2, angka 137,5%")
    assert [coin.get_attribute("aria-label") for coin in page.locator(".coin").all()] == [
        "Gambar",
        "Angka",
        "Gambar",
    ]
    assert in_view(page, "#coins", "#toss", "#result")
    page.press("#count", "Space")
    page.click("h1")
    page.keyboard.press("Space")
    tossed = page.locator("#totals dd").last
    expect(tossed).to_have_text("6")
    go_to(go_to(page, "dice"), "coin")
    expect(tossed).to_have_text("6")
    assert page.evaluate("localStorage.length") == 0
    page.get_by_text("Reset hitungan").click()
    expect(tossed).to_have_text("0")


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


def test_random_numbers_are_drawn_sorted_copied_and_refused(visit):
    page = visit("en/numbers/")
    page.click("[data-negate='#minimum']")
    page.fill("#maximum", "9.998")
    page.fill("#count", "10 000")
    page.check("#distinct")
    page.click("#generate")
    drawn = list(map(int, copied(page, "#copy").split()))
    page.check("#sorted")
    assert drawn != sorted(drawn) == list(map(int, copied(page, "#copy").split())) == list(range(-1, 9999))
    for typed, cause in (("1,5", "decimal"), ("-2", "above the maximum"), ("5", "holds only 7")):
        page.fill("#maximum", typed)
        page.click("#generate")
        expect(page.locator("#form-error")).to_contain_text(cause)


def test_the_guides_calculators_and_experiments_answer(visit):
    page = visit("en/guide/")
    page.fill("#run-2", "5")
    expect(page.locator("#run-answer")).to_contain_text("97.17%")
    page.fill("#target-1", "21")
    expect(page.locator("#target-error")).to_contain_text("from 1 to 20")
    expect(page.locator("#target-answer")).to_be_empty()
    for button in page.locator("[data-experiment]").all():
        button.click()
        expect(page.locator(f"#{button.get_attribute('data-experiment')}-answer")).not_to_be_empty()
