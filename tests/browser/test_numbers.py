from playwright.sync_api import expect

from browsing import another_tab, copied, ready, violations


def test_numbers_are_drawn_in_sight_and_stay_out_across_tabs_and_a_reload(visit):
    page = visit("en/numbers/")
    page.fill("#maximum", "73")
    page.click("#negate-minimum")
    expect(page.locator("#odds")).to_contain_text("1 in 75")
    page.fill("#count", "60")
    page.check("#across")
    page.press("#count", "Enter")
    assert page.eval_on_selector("#numbers", "box => box.scrollHeight <= box.clientHeight")
    drawn = copied(page, "#copy")
    another_tab(page).click("#generate")
    expect(page.locator("#hat dd")).to_have_text(["61", "14"])
    page.reload()
    expect(ready(page).locator("#minimum")).to_have_value("-1")
    assert copied(page, "#copy") == drawn
    page.click("#generate")
    expect(page.locator("#form-error")).to_contain_text("only 14 are left")
    page.click("#refill")
    expect(page.locator("#hat dd")).to_have_text(["0", "75"])
    assert violations(page) == []
    page.click("#undo")
    expect(page.locator("#hat dd")).to_have_text(["61", "14"])
