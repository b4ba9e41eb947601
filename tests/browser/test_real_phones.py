"""Waiting for Python, old browsers, and what phones and hosts do that a desktop does not."""

import pytest
from playwright.sync_api import expect

from browsing import hosting, ready, serving, until
from peluang_site.builder import server as preview

pytestmark = pytest.mark.first_visit

AS_IPAD = """
Object.defineProperty(Navigator.prototype, "platform", { value: "MacIntel" });
Object.defineProperty(Navigator.prototype, "maxTouchPoints", { value: 5 });
"""


def waiting_for_python(visit, server, path, **options):
    page = visit(None, **options)
    page.route("**/*.wasm", lambda route: None)
    page.goto(server.url + path)
    return page


@pytest.mark.parametrize(
    ("tool", "button", "moving"),
    [("coin", "#toss", ".coin"), ("dice", "#roll", ".die"), ("wheel", "#spin", "#disc")],
)
def test_an_early_press_sets_the_stage_moving_with_no_value(visit, server, tool, button, moving):
    page = waiting_for_python(visit, server, f"en/{tool}/", reduced_motion="no-preference")
    page.click(button)
    until(page, f"document.querySelector('{moving}').getAnimations().length")
    assert page.inner_text("#result") in ("", "?")


@pytest.mark.parametrize(
    ("path", "example"), [("dice/#roll=d20", "#notation"), ("formula/#formula=p", "#formula")]
)
def test_a_link_never_shows_the_example_meanwhile(visit, server, path, example):
    expect(waiting_for_python(visit, server, f"en/{path}").locator(example)).to_be_hidden()


@pytest.mark.parametrize("lacking", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_is_told_so_before_any_download(visit, server, lacking):
    page, asked = visit(None, script=f"delete window.{lacking}"), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url + "en/coin/", wait_until="networkidle")
    expect(page.get_by_text("too old")).to_be_visible()
    assert [url for url in asked if url.endswith((".wasm", ".pack"))] == []


def test_colours_have_a_fallback_without_oklch(visit, server):
    page = visit(None)

    def as_unknown_colour(route):
        route.fulfill(body=route.fetch().text().replace("oklch(", "unknown("), content_type="text/css")

    page.route("**/site.css", as_unknown_colour)
    page.goto(server.url + "en/coin/")
    expect(page.locator("#toss")).to_have_css("background-color", "rgb(162, 60, 32)")
    expect(page.locator(".felt")).to_have_css("background-color", "rgb(35, 72, 60)")


def test_an_ipad_restores_its_snapshot(visit, server):
    def on_an_ipad(route):
        script = 'Object.defineProperty(navigator, "platform", { value: "MacIntel" });' + route.fetch().text()
        route.fulfill(body=script, content_type="text/javascript")

    page = visit(None, script=AS_IPAD, snapshot=True)
    page.context.route("**/snapshot-worker.js", on_an_ipad)
    page.goto(server.url + "en/coin/")
    until(ready(page), "caches.match('../../snapshot')")
    page.reload()
    expect(ready(page).locator("html")).to_have_attribute("data-restored", "")


def test_trying_again_gets_past_a_cut_off_file_in_the_http_cache(visit, server, monkeypatch):
    whole = preview._gzipped
    with serving(server.folder) as own:
        with monkeypatch.context() as patch:
            patch.setattr(
                preview, "_gzipped", lambda body: whole(body[:9999] if body.startswith(b"\0asm") else body)
            )
            page = visit("en/coin/", origin=own.url, wait=False, errors=True)
            expect(page.locator("#retry")).to_be_visible()
        page.click("#retry")
        expect(ready(page).locator("#loading")).to_be_hidden()


def test_after_a_deploy_a_missing_reader_asks_for_a_reload(visit):
    page = visit("en/teams/", errors=True)
    page.route("**/extra.pack", lambda route: route.fulfill(status=404))
    page.set_input_files("#names-file", {"name": "a.csv", "mimeType": "text/csv", "buffer": b"Ani"})
    expect(page.locator("#names-file-error")).to_contain_text("Reload the page")


def test_the_preview_leaves_no_service_worker_on_its_port(visit, server):
    with serving(server.folder) as own:
        own.offline = False
        page = visit("en/coin/", origin=own.url, service_workers="allow", wait=False)
        page.context.wait_for_event("serviceworker")
        until(ready(page), "navigator.serviceWorker.getRegistrations().then((found) => !found.length)")
        assert [name for name in page.evaluate("caches.keys()") if "build" in name] == []


def test_a_sandboxed_frame_without_cors_says_what_it_needs(visit, server, tmp_path):
    frame = f'<iframe sandbox="allow-scripts" src="{server.url}en/coin/embed/" height="700"></iframe>'
    with hosting(tmp_path, frame) as host:
        page = visit(None, errors=True)

        def without_cors(route):
            route.fulfill(
                response=route.fetch(),
                headers={
                    "content-type": "text/javascript",
                    "access-control-allow-origin": "https://example.org",
                },
            )

        page.route("**/*.js", without_cors)
        page.goto(host.url)
        expect(page.frame_locator("iframe").get_by_text("allow-same-origin")).to_be_visible()
