"""This page's address, and the state kept in its fragment, which is never sent to a server."""

from contextlib import suppress

import js
from pyodide.ffi import JsException
from pyscript import window


def address(**fields: str) -> str:
    page: str = window.location.origin + window.location.pathname.removesuffix("index.html")
    filled = [f"{name}={js.encodeURIComponent(value)}" for name, value in fields.items() if value]
    # Chats end a link at a bracket, and take a star for bold.
    fragment = "&".join(filled).translate({ord(mark): f"%{ord(mark):X}" for mark in "()*!'"})
    return f"{page}#{fragment}" if fragment else page


def read(name: str) -> str:
    """A plus sign stands for itself, so that `#roll=2d6+1` can be typed."""
    return js.URLSearchParams.new(window.location.hash[1:].replace("+", "%2B")).get(name) or ""


def write(**fields: str) -> None:
    with suppress(JsException):  # A sandboxed frame may refuse, and so does Safari when asked too often.
        window.history.replaceState(window.history.state, "", address(**fields))


def push(**fields: str) -> None:
    """Like `write`, but Back returns to where the visitor was."""
    with suppress(JsException):
        window.history.pushState(None, "", address(**fields))


def open_tool(slug: str) -> None:
    for link in window.document.querySelectorAll(f"#menu a[data-tool={slug}]"):
        link.click()
