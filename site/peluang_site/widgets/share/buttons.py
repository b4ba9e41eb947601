"""The Share button and the embed code, which the shell puts on every page that has them."""

from pyscript import document

from peluang_site.browser import clipboard, dom, fields, links
from peluang_site.browser.page import Page
from peluang_site.views.links import fragment
from peluang_site.widgets.share import view
from peluang_site.widgets.share.sheet import Sharing


def attach(page: Page) -> None:
    """Make them work on this page."""
    Sharing(page)
    page.on_click("#by-hand-close", lambda: dom.find("#by-hand").close())
    if dom.exists("#snippet"):
        write_snippet()
        page.on_click("#copy-snippet", lambda: clipboard.copy(fields.text("#snippet")))


def write_snippet(**given: str) -> None:
    """Write the embed code, with any fields that are `given` in its fragment."""
    fields.put("#snippet", view.snippet(links.address(), document.title, fragment(**given)))
