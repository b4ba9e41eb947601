from playwright.sync_api import expect

from browsing import go_to, ready, switch_language


def test_results_outlast_a_change_of_language(visit):
    page = visit("en/ladder/")
    page.dblclick("#make")
    expect(page.locator("#curtain")).to_be_visible()
    page.click("#show-all")
    expect(page.locator("#result li")).to_have_count(4)
    paths = page.locator(".trail").evaluate_all("(all) => all.map((path) => path.getAttribute('d'))")
    page.fill("#name-0", "Ani")
    switch_language(page, "id")
    expect(page.locator("#result li").first).to_contain_text("Ani")
    assert page.locator(".trail").evaluate_all("(all) => all.map((path) => path.getAttribute('d'))") == paths
    for tool, button, shown in (("wheel", "#spin", "#result strong"), ("numbers", "#generate", "#numbers")):
        go_to(page, tool).click(button)
        result = page.inner_text(shown)
        go_to(page, "coin").go_back()
        expect(ready(page, tool).locator(shown)).to_have_text(result)
