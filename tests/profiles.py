"""Browser profiles for tests. A tab that has had the site before opens it again in half the time."""

from collections import defaultdict
from contextlib import contextmanager


class Profiles:
    """Lends a tab in a profile with nothing stored. `plain_address` is a file of the site with no script."""

    def __init__(self, browser, plain_address):
        self.browser = browser
        self.plain_address = plain_address
        self.wiped = defaultdict(list)

    @contextmanager
    def new(self, options):
        with self.browser.new_context(**options) as context:
            yield context.new_page()

    @contextmanager
    def used(self, options):
        alike = self.wiped[repr(options)]
        page = alike.pop() if alike else self.browser.new_context(**options).new_page()
        yield page
        self._wipe(page, options)
        alike.append(page)

    def _wipe(self, page, options):
        for other in page.context.pages:
            if other is not page:
                other.close()
        page.unroute_all()
        page.goto(self.plain_address)  # First, so that the site cannot store anything afterwards.
        session = page.context.new_cdp_session(page)
        session.send("Storage.clearDataForOrigin", {"origin": page.evaluate("origin"), "storageTypes": "all"})
        session.send("Page.resetNavigationHistory")
        session.detach()
        page.evaluate("sessionStorage.clear(); name = ''")
        page.emulate_media(color_scheme="light", reduced_motion=options["reduced_motion"])
        if page.viewport_size != options["viewport"]:
            page.set_viewport_size(options["viewport"])
