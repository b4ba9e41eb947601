from playwright.sync_api import expect

from browsing import copied, until


def test_a_formula_is_written_with_the_keys_and_shared(visit):
    page = visit("id/formula/")
    places = page.locator("[data-place]")
    expect(places.first).to_have_text("123,03")
    page.fill("#players", "4")
    page.check("[name=system][value=fixed]")
    page.fill("#fixed-places", "50, 30")
    page.fill("#fixed-rest", "5")
    expect(places).to_have_text(["150", "230", "35", "45"])
    page.click("#formula")
    page.keyboard.press("Control+End")
    page.click("[data-insert='+']")
    expect(page.locator("[name=system][value=custom]")).to_be_checked()
    expect(places).to_have_count(0)
    page.click("[data-insert=k]")
    page.fill("#variable-k", "2")
    expect(places).to_have_text(["150", "230", "37", "47"])
    places.nth(2).click()
    expect(page.locator("#arithmetic")).to_contain_text("5 + 2 → 7")
    page.fill("#formula", "Points = p - f")
    expect(page.locator("#formula")).to_have_value("p - f")
    link = copied(page, "#share")
    page.fill("#formula", "1")
    until(page, "location.hash === '#formula=1'")
    page.goto(link)
    expect(page.locator("#formula")).to_have_value("p - f")
