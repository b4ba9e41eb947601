"""Getting text out of the page, by the clipboard or the share sheet.

Safari allows these only during the tap itself. So each is called at once, and only its promise is awaited.
"""

from __future__ import annotations

from collections.abc import Awaitable

import js
from pyodide.ffi import JsException
from pyscript import document, window

from peluang_site.browser import dom, events
from peluang_site.views.language import _


def copy(text: str) -> None:
    """Put text on the clipboard. Where the browser refuses, show it selected."""
    try:
        writing = window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        _show_selected(text)
    else:
        events.spawn(_finish_copying(writing, text))


def share(address: str) -> None:
    """Offer an address to the share sheet. Where there is none, copy it."""
    _share({"title": document.title, "url": address}, or_copy=address)


def share_text(text: str) -> None:
    """Offer a message to the share sheet. Where there is none, copy it."""
    _share({"text": text}, or_copy=text)


def can_share_files() -> bool:
    """Whether the share sheet takes a file of text."""
    sample = dom.to_javascript({"files": [_text_file("sample.txt", "")]})
    return hasattr(window.navigator, "canShare") and window.navigator.canShare(sample)


def share_file(name: str, text: str) -> None:
    """Offer a file to the share sheet, or else copy its text. Chrome shares `.txt`, but not `.json`."""
    _share({"files": [_text_file(f"{name}.txt", text)]}, or_copy=text)


def _text_file(name: str, text: str) -> js.File:
    return js.File.new(dom.to_javascript([text]), name, dom.to_javascript({"type": "text/plain"}))


def _share(shared: dict[str, object], or_copy: str) -> None:
    try:
        sharing = window.navigator.share(dom.to_javascript(shared))
    except (JsException, AttributeError):
        copy(or_copy)
    else:
        events.spawn(_finish_sharing(sharing, or_copy))


async def _finish_copying(writing: Awaitable[None], text: str) -> None:
    try:
        await writing
    except JsException:
        _show_selected(text)
    else:
        dom.toast(_("Copied."))


async def _finish_sharing(sharing: Awaitable[None], or_copy: str) -> None:
    try:
        await sharing
    except JsException as error:
        visitor_closed_the_sheet = error.name == "AbortError"
        if not visitor_closed_the_sheet:
            copy(or_copy)


def _show_selected(text: str) -> None:
    box = dom.find("#by-hand-text")
    box.value = text
    dom.find("#by-hand").showModal()
    box.select()
