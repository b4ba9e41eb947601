"""This page's address, and the state kept in its fragment, which is never sent to a server."""

from contextlib import suppress

import js
from pyodide.ffi import JsException
from pyscript import window

from peluang_site.browser import dom

# Chats end a link at a bracket, and take a star for bold. `encodeURIComponent` leaves these alone.
_ESCAPES_FOR_CHATS = {ord(mark): f"%{ord(mark):X}" for mark in "()*!'"}


def address(**fields: str) -> str:
    """This page's address, with the fields that are not empty in its fragment."""
    page = window.location.origin + window.location.pathname.removesuffix("index.html")
    pairs = [f"{name}={js.encodeURIComponent(value)}" for name, value in fields.items() if value]
    if not pairs:
        return page
    return f"{page}#{'&'.join(pairs).translate(_ESCAPES_FOR_CHATS)}"


def read(name: str) -> str:
    """A field of the fragment, or "". A plus sign stands for itself, so that `#roll=2d6+1` can be typed."""
    fragment = window.location.hash.removeprefix("#").replace("+", "%2B")
    return js.URLSearchParams.new(fragment).get(name) or ""


def write(**fields: str) -> None:
    """Replace the fragment with these fields."""
    with suppress(JsException):  # A sandboxed frame may refuse, and so does Safari when asked too often.
        window.history.replaceState(window.history.state, "", address(**fields))


def push(**fields: str) -> None:
    """Like `write`, but Back returns to where the visitor was."""
    with suppress(JsException):
        window.history.pushState(None, "", address(**fields))


def open_tool(slug: str) -> None:
    """Move to another tool, as its link in the menu does."""
    for link in dom.find_all(f"#menu a[data-tool={slug}]"):
        link.click()
