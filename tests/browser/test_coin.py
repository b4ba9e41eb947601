from playwright.sync_api import expect

from browsing import force_bytes, in_view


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
    page.click("#experimenting summary")
    page.click("[data-throws='100']")
    expect(tossed).to_have_text("309")
    assert page.evaluate("localStorage.length") == 0

    page.dblclick("#reset")
    page.keyboard.press("Space")  # It tosses, though Reset has the focus and Undo has just come up.
    expect(tossed).to_have_text("3")
    page.click("#undo")
    expect(tossed).to_have_text("312")
