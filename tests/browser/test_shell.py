import pytest
from playwright.sync_api import expect

from browsing import go_to, ready, serving, switch_language, unfold, until, violations

pytestmark = pytest.mark.first_visit


@pytest.mark.parametrize(
    ("languages", "code"), [(["id-ID"], "id"), (["zh-CN", "ms-MY", "en"], "ms"), (["fr"], "en")]
)
def test_the_root_picks_the_browsers_language(visit, server, languages, code):
    page = visit(
        "", wait=False, script=f"Object.defineProperty(navigator, 'languages', {{ value: {languages} }})"
    )
    expect(page).to_have_url(f"{server.url}{code}/")


def test_it_works_at_the_root_of_a_host(visit, server):
    with serving(server.folder, "/") as other:
        page = go_to(visit("ms/", origin=other.url), "plinko")
        expect(page.locator("#balance")).to_have_text("1,000")


def test_moving_about_keeps_the_interpreter_and_acts_as_a_page_load(visit, server):
    page = visit("en/plinko/")
    page.evaluate("window.sameDocument = true")
    switch_language(page, "id")
    assert page.url == f"{server.url}id/plinko/"
    expect(page.locator("#balance")).to_have_text("1.000")
    expect(page.locator("#restore")).to_have_text("Isi ulang saldo")
    page.evaluate("new Promise((done) => { addEventListener('scroll', done); scrollTo(0, 500) })")
    page.evaluate("document.querySelector('.brand').click()")
    ready(page, "home")
    assert page.title().startswith("Peluang · Spin nama")
    expect(page.locator("h1")).to_be_focused()
    assert page.evaluate("scrollY") == 0
    page.go_back()
    ready(page, "plinko")
    assert (page.title(), page.evaluate("scrollY")) == ("Plinko gratis dengan koin mainan · Peluang", 500)
    page.go_forward()
    go_to(ready(page, "home"), "guide").click("#contents a[href='#advantage']")
    expect(page.locator("#advantage h2")).to_be_in_viewport()
    assert page.evaluate("window.sameDocument")


def test_the_wasm_is_asked_for_once_and_without_waiting_for_our_script(visit, server):
    page, asked = visit(None), []
    page.route("**/boot.js", lambda route: None)
    page.on("request", lambda request: asked.append(request.url))
    with page.expect_request("**/*.wasm"), page.expect_request("**/boot.js"):
        page.goto(server.url + "en/coin/", wait_until="commit")
    page.unroute_all(behavior="ignoreErrors")
    ready(page)
    assert len([url for url in asked if url.endswith(".wasm")]) == 1


def test_a_press_while_loading_is_held_and_carried_out_once(visit, server):
    page, waiting = visit(None), []
    page.route("**/*.wasm", lambda route: waiting.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(server.url + "en/plinko/")
    expect(page.locator("#loading .working")).to_contain_text(" MB")
    page.check("input[value='50']")
    page.click("#drop", click_count=3)
    expect(page.locator("#drop")).to_have_attribute("aria-busy", "true")
    until(page, "document.querySelector('#loading progress').value > 0")
    waiting[0].continue_()
    expect(page.locator("#recent tbody td:first-of-type")).to_have_text(["50"])
    expect(page.locator("#loading")).to_be_hidden()


def test_each_failed_load_offers_a_retry_that_keeps_the_fields(visit, server):
    page = visit(None, errors=True)
    faults = [
        ("*.wasm", lambda route: route.abort()),
        ("*.wasm", lambda route: route.fulfill(body="<html>")),
        ("main.pack", lambda route: route.fulfill(body="<html>")),
        ("core-*.js", lambda route: route.abort()),
        ("pyodide.asm.js", lambda route: route.abort()),
    ]

    def retry():
        with page.expect_event("domcontentloaded"):
            page.click("#retry")

    for at, (pattern, answer) in enumerate(faults):
        page.route(f"**/{pattern}", answer)
        if at == 0:
            page.goto(server.url + "en/plinko/")
            unfold(page).check("#bit-2")
        else:
            retry()
        expect(page.get_by_text("could not be loaded"), pattern).to_be_visible()
        page.unroute_all()
    retry()
    expect(ready(page).locator("#explored .sum")).to_contain_text("1 + 3 +")


def test_a_wrong_address_leads_back_to_the_tools(visit):
    page = visit("en/no/such/page/", wait=False, errors=True)
    assert page.evaluate("document.images[0].naturalWidth > 0 && document.styleSheets[0].cssRules.length > 0")
    assert violations(page) == []
    page.click("a[lang=ms]")
    expect(ready(page, "home").locator("html")).to_have_attribute("lang", "ms")


def test_every_tool_is_within_two_screens_of_a_phone(visit):
    box = visit("id/", wait=False).locator(".shelf a").last.bounding_box()
    assert box["y"] + box["height"] <= 2 * 740
