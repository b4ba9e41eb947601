"""Working offline, new deploys and unfriendly places."""

import pytest
from playwright.sync_api import expect

from browsing import HOLD_TIMERS, go_to, hosting, offline_copy, ready, serving, until
from peluang_site.builder import site
from peluang_site.tools import TOOLS

pytestmark = pytest.mark.first_visit


def drop(page):
    page.locator("#drop").click()
    return page.locator("#result[data-path]").get_attribute("data-path")


def test_every_tool_works_offline_after_one_visit(visit, server):
    with serving(server.folder) as own:
        page = offline_copy(visit("id/", origin=own.url, service_workers="allow"))
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], '"lang": "id"' in manifest["data"]) == ([], True)
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(own.url + "id/plinko/")
    assert len(drop(ready(page))) == 12
    for tool in TOOLS:
        go_to(page, tool.slug)
    page.evaluate("peluangFetchPacks('extra')")
    page.goto(own.url + "id/dice#roll=d20")
    expect(ready(page).locator("#notation")).to_have_value("d20")
    licences = page.evaluate("fetch('../../licenses.txt').then((response) => response.text())")
    assert "Mozilla Public License" in licences


def test_a_new_deploy_leaves_an_open_page_alone_and_clears_only_our_caches(visit, site_files, tmp_path):
    site.publish(site_files, tmp_path)
    with serving(tmp_path) as own:
        page = offline_copy(
            visit("en/plinko/", origin=own.url, service_workers="allow", reduced_motion="no-preference")
        )
        old = page.get_attribute("html", "data-build")
        page.evaluate(f"caches.open('neighbour'); caches.open('peluang./other/:build.1'); {HOLD_TIMERS}; 0")
        page.click("#drop")
        site.publish(site.assemble("https://example.org/moved"), tmp_path)
        page.evaluate("""async () => {
            const changed = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
            await (await navigator.serviceWorker.ready).update();
            await changed;
        }""")
        other = page.context.new_page()
        other.goto(own.url + "en/")
        new = ready(other).get_attribute("html", "data-build")
        go_to(page, "plinko").click(".brand")
        assert ready(page, "home").get_attribute("html", "data-build") == old != new
        assert page.evaluate("timersHeld()") > 0
        page.close()
        until(
            other,
            "navigator.serviceWorker.controller.postMessage('tidy')"
            f"|| caches.has('peluang./club/tools/:build.{old}').then((has) => !has)",
        )
        assert {"neighbour", "peluang./other/:build.1", f"peluang./club/tools/:build.{new}"} <= set(
            other.evaluate("caches.keys()")
        )


def test_the_site_stays_up_when_cache_storage_fails(visit):
    page = offline_copy(visit("en/coin/", service_workers="allow"))
    (worker,) = page.context.service_workers
    worker.evaluate("caches.match = () => Promise.reject(new Error('broken')); 0")
    page.reload()
    expect(ready(page).locator("#toss")).to_be_visible()


def test_it_starts_over_plain_http(visit, server):
    page = visit("en/plinko/", origin=server.url.replace("localhost", "home.test"))
    assert not page.evaluate("isSecureContext")
    assert len(drop(page)) == 12


def test_it_starts_in_a_sandboxed_frame(visit, server, tmp_path):
    with hosting(
        tmp_path,
        f'<iframe sandbox="allow-scripts" src="{server.url}en/plinko/" width="340" height="720"></iframe>',
    ) as host:
        frame = visit("", origin=host.url, wait=False, errors=True, service_workers="allow").frame_locator(
            "iframe"
        )
        assert len(drop(frame)) == 12
        expect(frame.locator("#notices")).to_contain_text("not saving")


def test_a_first_visit_restores_nothing_and_leaves_no_browser_global_replaced(visit):
    page = visit("en/coin/")
    assert page.locator("html[data-restored]").count() == 0
    functions = (
        "[IDBFactory.prototype.open, fetch, WebAssembly.instantiateStreaming, Function.prototype.apply]"
    )
    assert page.evaluate(f"{functions}.every((each) => String(each).includes('[native code]'))")


@pytest.mark.parametrize(("tool", "button"), [("wheel", "#spin"), ("prizes", "#draw")])
def test_a_press_that_waited_for_python_lands_a_second_after_it(visit, tool, button):
    script = f"""
      window.waits = [];
      const realPost = scheduler.postTask.bind(scheduler);
      scheduler.postTask = (action, options) => (waits.push(options.delay), realPost(action, options));
      addEventListener("DOMContentLoaded", () => document.querySelector("{button}").click());
    """
    page = visit(f"en/{tool}/", script=script, reduced_motion="no-preference")
    expect(page.locator("#result strong, #stage .name").first).to_be_visible()
    assert page.evaluate("waits.some((ms) => Math.abs(ms - 1000) < 100)")
