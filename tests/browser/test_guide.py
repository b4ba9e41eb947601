from playwright.sync_api import expect


def test_the_guides_calculators_and_experiments_answer(visit):
    page = visit("en/guide/")
    page.fill("#run-2", "5")
    expect(page.locator("#run-answer")).to_contain_text("97.17%")
    page.fill("#target-1", "21")
    expect(page.locator("#target-error")).to_contain_text("from 1 to 20")
    expect(page.locator("#target-answer")).to_be_empty()
    page.click("#target-calculator [data-step='-1']")
    expect(page.locator("#target-answer")).to_contain_text("9.75%")
    page.click("#spread-button")
    expect(page.locator("#spread-answer .chart .line")).to_have_count(1)
    page.click("#contents a[href='#advantage']")
    expect(page.locator("#advantage h2")).to_be_in_viewport()
