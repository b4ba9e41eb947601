from playwright.sync_api import expect

from browsing import copied, ready, violations

SWALLOWING = "30 * k + f < p / 3 + 1 ? 100 : 1"


def test_each_system_shows_its_formula_and_every_place(visit):
    page = visit("id/formula/")
    places = page.locator("[data-place]")
    expect(places.first).to_have_text("123,03")
    page.fill("#players", "4")
    page.check("[name=system][value=linear]")
    expect(page.locator("#formula")).to_have_value("p - f + 1")
    expect(places).to_have_text(["14", "23", "32", "41"])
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
    assert violations(page) == []


def test_mistakes_are_marked_and_mended_with_one_tap(visit):
    page = visit("en/formula/")
    page.fill("#formula", "f = 1 ? 5 : 0")
    expect(page.locator("#formula-error mark")).to_have_text("=")
    page.click("#findings button")
    expect(page.locator("#formula")).to_have_value("f == 1 ? 5 : 0")
    page.fill("#formula", "[100, 85, 70][f]")
    expect(page.locator("#findings")).to_contain_text("fails with 4 players, at place 4")
    expect(page.locator("[data-place].failed")).to_have_count(6)
    page.fill("#formula", SWALLOWING)
    expect(page.locator("#findings")).to_contain_text("it tests 30 * k + f")
    assert violations(page) == []
    page.click("#findings button")
    expect(page.locator("#formula")).to_have_value("30 * k + (f < p / 3 + 1 ? 100 : 1)")
    expect(page.locator("#findings")).to_contain_text("No mistakes found")


def test_a_pattern_from_the_gallery_is_shared_as_a_link(visit, server):
    page = visit("en/formula/")
    page.get_by_role("button", name="Top third only").click()
    formula, link = page.input_value("#formula"), copied(page, "#share-formula")
    assert "sqrt(p / 10)" in formula
    page.goto(server.url + "licenses.txt")
    page.goto(link)
    expect(ready(page).locator("#formula")).to_have_value(formula)
