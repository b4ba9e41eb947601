"""Opens and closes pages as the visitor moves about. The interpreter, and the visit, outlive them."""

import json
from functools import cache
from importlib import import_module

import js
from pyscript import document

from peluang_site import pack_finder, tools
from peluang_site.browser import dom, events
from peluang_site.browser.page import Page
from peluang_site.browser.this_browser import ThisBrowser
from peluang_site.loop.visit import Visit
from peluang_site.views import language
from peluang_site.widgets.share import buttons as share_buttons


@cache
def _catalog(code: str) -> dict[str, str]:
    """The messages that Python needs in this language. The build writes them into a pack."""
    catalog: dict[str, str] = json.loads(import_module(f"peluang_messages.{code}").CATALOG)
    return catalog


def _page_class(slug: str) -> type[Page]:
    """`WheelPage` from `tools/wheel/page.py`, and likewise for each tool."""
    module = import_module(f"{tools.package_of(slug)}.page")
    page_class: type[Page] = getattr(module, f"{slug.capitalize()}Page")
    return page_class


def _open(page: Page) -> None:
    try:
        share_buttons.attach(page)
        page.begin()
    finally:
        document.dispatchEvent(js.Event.new("peluang:ready"))


async def _open_after(preparation: events.Job, page: Page) -> None:
    with events.reporting_errors():
        await preparation
    _open(page)


class App:
    """The visit, and the page that is open in it."""

    def __init__(self) -> None:
        self.visit = Visit(ThisBrowser())
        self.page: Page | None = None

    def open_page(self) -> None:
        """Take over the page that the document now shows."""
        code = document.documentElement.lang
        language.use(code, _catalog(code))
        page = _page_class(dom.data(document.body, "tool"))(self.visit)
        self.page = page
        preparation = page.preparation()
        dom.mark_document("python", True)
        if preparation:
            page.run("preparation", _open_after(preparation, page))
        else:
            _open(page)

    def close_page(self) -> None:
        """Let go of the page, just before the document swaps it for another."""
        if self.page:
            self.page.close()
        self.page = None


def start() -> None:
    """Open the first page, and follow the visitor from there."""
    pack_finder.install()
    app = App()
    events.listen(document, "peluang:leave", lambda _event: app.close_page())
    events.listen(document, "peluang:enter", lambda _event: app.open_page())
    with events.reporting_errors():
        app.open_page()
