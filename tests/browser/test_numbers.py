from playwright.sync_api import expect

from browsing import violations


def test_numbers_are_drawn_in_sight_and_shared_inside_the_click(visit):
    page = visit("en/numbers/")
    page.fill("#maximum", "73")
    page.click("#negate-minimum")
    expect(page.locator("#odds")).to_contain_text("1 in 75")
    page.fill("#count", "60")
    page.check("#across")
    page.press("#count", "Enter")
    assert page.eval_on_selector("#numbers", "box => box.scrollHeight <= box.clientHeight")
    expect(page.locator("#hat dd")).to_have_text(["60", "15"])
    assert violations(page) == []

    # Safari allows neither once the click's handler has returned.
    page.evaluate("""() => {
      window.during = [];
      navigator.share = navigator.clipboard.writeText = async () => void during.push(window.event?.type);
    }""")
    page.click("#copy")
    page.click("#share")
    assert page.evaluate("during") == ["click", "click"]
