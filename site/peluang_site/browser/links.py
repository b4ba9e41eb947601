"""This page's address, and the state kept in its fragment, which is never sent to a server."""

from contextlib import suppress

import js
from pyodide.ffi import JsException
from pyscript import window

from peluang_site.browser import dom
from peluang_site.views.links import fragment


def address(**fields: str) -> str:
    """This page's address, with the fields that are not empty in its fragment."""
    page = window.location.origin + window.location.pathname.removesuffix("index.html")
    if not any(fields.values()):
        return page
    return f"{page}#{fragment(**fields)}"


def read_all() -> dict[str, str]:
    """The fields of the fragment. A plus sign stands for itself, so that `#roll=2d6+1` can be typed."""
    written = window.location.hash.removeprefix("#").replace("+", "%2B")
    return {name: value for name, value in js.URLSearchParams.new(written).entries() if value}


def read(name: str) -> str:
    """A field of the fragment, or ""."""
    return read_all().get(name, "")


def write(**fields: str) -> None:
    """Replace the fragment with these fields."""
    with suppress(JsException):  # A sandboxed frame may refuse, and so does Safari when asked too often.
        window.history.replaceState(window.history.state, "", address(**fields))


def push(**fields: str) -> None:
    """Like `write`, but Back returns to where the visitor was."""
    with suppress(JsException):
        window.history.pushState(None, "", address(**fields))


def open_tool(slug: str, **fields: str) -> None:
    """Move to another tool, as its link in the menu does, with these fields in the fragment."""
    for link in dom.find_all(f"#menu a[data-tool={slug}]"):
        plain = link.href
        if fields:
            link.href = f"{plain}#{fragment(**fields)}"
        link.click()
        link.href = plain
