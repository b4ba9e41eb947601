from playwright.sync_api import expect

from browsing import copied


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
