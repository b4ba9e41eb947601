"""Opens and closes page modules as the visitor moves about. The interpreter outlives them."""

import json
from functools import cache
from importlib import import_module

import js
from pyscript import document

from peluang_site.browser import events, sharing
from peluang_site.browser.page import Page
from peluang_site.views import language

_page: Page | None = None


@cache
def _catalog(code: str) -> dict[str, str]:
    """The build writes the messages that Python needs into the bundle."""
    catalog: dict[str, str] = json.loads(import_module(f"peluang_messages.{code}").CATALOG)
    return catalog


def _close(_event: object = None) -> None:
    global _page
    if _page:
        _page.close()
    _page = None


def _open(_event: object = None) -> None:
    global _page
    code = document.documentElement.lang
    language.use(code, _catalog(code))
    _page = import_module(f"peluang_site.tools.{document.body.dataset.tool}.page").View()
    try:
        sharing.attach(_page)
        _page.open()
    finally:
        document.dispatchEvent(js.Event.new("peluang:ready"))


def start() -> None:
    events.listen(document, "peluang:leave", _close)
    events.listen(document, "peluang:enter", _open)
    events.guarded(_open)()
