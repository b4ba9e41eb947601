"""Getting text out of the page, by the clipboard or the share sheet."""

from pyodide.ffi import JsException
from pyscript import document, window

from peluang_site.browser import dom, events
from peluang_site.views.language import _


def copy(text: str) -> None:
    """Put text on the clipboard. Where the browser refuses, show it selected."""
    events.spawn(_copy(text))


def share(address: str) -> None:
    """Offer an address to the share sheet. Where there is none, copy it."""
    events.spawn(_share(address))


async def _copy(text: str) -> None:
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        _show_selected(text)
    else:
        dom.toast(_("Copied."))


def _show_selected(text: str) -> None:
    box = dom.find("#by-hand-text")
    box.value = text
    dom.find("#by-hand").showModal()
    box.select()


async def _share(address: str) -> None:
    try:
        await window.navigator.share(dom.to_javascript({"title": document.title, "url": address}))
    except (JsException, AttributeError) as error:
        visitor_closed_the_sheet = error.name == "AbortError"
        if not visitor_closed_the_sheet:
            await _copy(address)
