import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from browsing import PATIENCE_MS, PHONE, ready, serving, until
from peluang_site.builder import chromium, site
from profiles import Profiles

# home.test is this machine under a name that browsers do not trust.
HOME_NETWORK = ("--host-resolver-rules=MAP home.test 127.0.0.1", "--no-proxy-server")
# These halve the cost of a new profile. A test is over before optimised code would pay for itself.
THRIFTY = (
    "--disable-gpu",
    "--js-flags=--liftoff-only --wasm-lazy-validation --no-maglev --no-turbofan"
    " --single-threaded-gc --min-semi-space-size=32",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
)
DOWNLOAD_SNAPSHOT = """async () => {
  const stored = await caches.match("../snapshot");
  const href = URL.createObjectURL(await stored.blob());
  Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
  return Object.fromEntries(stored.headers);
}"""


@pytest.fixture(scope="session")
def server(site_files, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site.publish(site_files, folder)
    with serving(folder) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        path = chromium.find_lightest(playwright.chromium.executable_path)
        flags = [*chromium.QUIET_FLAGS, *HOME_NETWORK, *THRIFTY]
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="session")
def with_snapshot(browser, server):
    """A script that gives a new profile the snapshot which the site made in another."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(server.url + "en/")
        until(page, "caches.match('../snapshot')")
        with page.expect_download() as download:
            headers = page.evaluate(DOWNLOAD_SNAPSHOT)
        download.value.save_as(server.folder / "made-snapshot")
    return f"""CacheStorage.prototype.match = async () => {{
      const file = await fetch("{server.base}made-snapshot");
      return new Response(file.body, {{ headers: {json.dumps(headers)} }});
    }}"""


@pytest.fixture(scope="session")
def profiles(browser, server):
    return Profiles(browser, server.url + "robots.txt")


@pytest.fixture
def visit(profiles, server, request):
    """Open a page in a profile with nothing stored. Any error, or request to another origin, fails the test.

    Python is restored as on a return visit, in a used profile, unless the test is marked `first_visit`.
    """
    problems = []
    cleanup = ExitStack()
    if request.node.get_closest_marker("first_visit"):
        lend, start_script = profiles.new, ""
    else:
        lend, start_script = profiles.used, request.getfixturevalue("with_snapshot")

    def listen(context, event, listener):
        context.on(event, listener)
        cleanup.callback(context.remove_listener, event, listener)

    def open_page(path, *, script="", wait=True, origin=server.url, errors=False, snapshot=False, **options):
        defaults = {"viewport": PHONE, "reduced_motion": "reduce", "service_workers": "block"}
        page = cleanup.enter_context(lend(defaults | options))
        context = page.context
        context.set_default_timeout(PATIENCE_MS)
        cleanup.enter_context(context.add_init_script(f"if (location.host) {{ {start_script}; {script} }}"))
        if not snapshot:  # Making one would only slow the test down.
            cleanup.enter_context(context.add_init_script("window.Worker = class {}"))
        if not errors:
            allowed = (origin, "blob:")
            listen(context, "request", lambda sent: sent.url.startswith(allowed) or problems.append(sent.url))
            listen(context, "console", lambda said: said.type == "error" and problems.append(said.text))
            listen(context, "weberror", lambda error: problems.append(str(error.error)))
        if path is not None:
            page.goto(origin + path)
        return ready(page) if wait and path is not None else page

    with cleanup:
        yield open_page
    assert not problems, "\n".join(problems)
