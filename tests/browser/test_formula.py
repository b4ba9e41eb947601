from playwright.sync_api import expect

from browsing import copied, ready, unfold, violations

SWALLOWING = "30 * k + f < p / 3 + 1 ? 100 : 1"


def test_a_formula_is_written_with_the_keys_and_checked(visit):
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
    page.fill("#formula", f"Points = {SWALLOWING}")
    expect(page.locator("#formula")).to_have_value(SWALLOWING)
    expect(page.locator("#findings")).to_contain_text("30 * k + f")
    assert violations(page) == []


def test_a_pattern_from_the_gallery_is_shared_as_a_link(visit, server):
    page = visit("en/formula/")
    unfold(page).get_by_role("button", name="Top third only").click()
    formula, link = page.input_value("#formula"), copied(page, "#share")
    assert "sqrt(p / 10)" in formula
    page.goto(server.url + "licenses.txt")
    page.goto(link)
    expect(ready(page).locator("#formula")).to_have_value(formula)
