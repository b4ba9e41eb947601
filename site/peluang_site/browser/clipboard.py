"""Getting text and pictures out of the page, by the clipboard or the share sheet.

Safari allows these only during the tap itself. So each is called at once, and only its promise is awaited.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable

import js
from pyodide.ffi import JsException
from pyscript import document, window

from peluang_site.browser import dom, events, files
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
    _share({"title": document.title, "url": address}, lambda: copy(address))


def share_text(text: str) -> None:
    """Offer a message to the share sheet. Where there is none, copy it."""
    _share({"text": text}, lambda: copy(text))


def has_share_sheet() -> bool:
    """Whether the browser has one."""
    return hasattr(window.navigator, "share")


def can_share(file: js.File) -> bool:
    """Whether the share sheet takes this file."""
    shared = dom.to_javascript({"files": [file]})
    return hasattr(window.navigator, "canShare") and window.navigator.canShare(shared)


def can_share_files() -> bool:
    """Whether the share sheet takes a file of text."""
    return can_share(files.made("sample.txt", "", "text/plain"))


def share_file(name: str, text: str) -> None:
    """Offer a file to the share sheet, or else copy its text. Chrome shares `.txt`, but not `.json`."""
    _share({"files": [files.made(f"{name}.txt", text, "text/plain")]}, lambda: copy(text))


def share_picture(file: js.File, otherwise: Callable[[], None]) -> None:
    """Offer a picture to the share sheet."""
    _share({"files": [file]}, otherwise)


def _share(shared: dict[str, object], otherwise: Callable[[], None]) -> None:
    try:
        sharing = window.navigator.share(dom.to_javascript(shared))
    except (JsException, AttributeError):
        otherwise()
    else:
        events.spawn(_finish_sharing(sharing, otherwise))


async def _finish_copying(writing: Awaitable[None], text: str) -> None:
    try:
        await writing
    except JsException:
        _show_selected(text)
    else:
        dom.toast(_("Copied."))


async def _finish_sharing(sharing: Awaitable[None], otherwise: Callable[[], None]) -> None:
    try:
        await sharing
    except JsException as error:
        visitor_closed_the_sheet = error.name == "AbortError"
        if not visitor_closed_the_sheet:
            otherwise()


def _show_selected(text: str) -> None:
    box = dom.find("#by-hand-text")
    box.value = text
    dom.find("#by-hand").showModal()
    box.select()
