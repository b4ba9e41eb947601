from playwright.sync_api import expect

from browsing import force_bytes, go_to, in_view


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
    page.press("[data-step='1']", "Space")
    page.press("#count", "Space")
    tossed = page.locator("#totals dd").last
    expect(tossed).to_have_text("9")
    go_to(go_to(page, "dice"), "coin")
    page.click("#experimenting summary")
    page.click("[data-throws='10000']")
    expect(tossed).to_have_text("30.009")
    assert page.evaluate("localStorage.length") == 0
    page.fill("#count", "99")
    page.get_by_text("Reset hitungan").click()
    expect(page.locator("#totals dd:visible")).to_have_count(0)
    page.fill("#count", "3")
    page.click("#undo")
    expect(tossed).to_have_text("30.009")


def test_the_space_bar_tosses_after_a_click_on_reset(visit):
    page = visit("en/coin/")
    page.click("#experimenting summary")
    page.click("[data-throws='10']")
    page.click("#reset")
    page.keyboard.press("Space")
    expect(page.locator("#totals dd").last).to_have_text("1")
    expect(page.locator("#undo")).to_have_text("Undo: the reset")
