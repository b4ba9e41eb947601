"""Finding, filling and reading elements."""

from __future__ import annotations

import json

import js
from js import Element
from pyodide.ffi import to_js
from pyscript import document, window

from peluang_site.views.changes import Change
from peluang_site.views.markup import Child, flatten, h


def find(selector: str) -> Element:
    """The first element that matches. There must be one."""
    element = document.querySelector(selector)
    if not element:
        raise LookupError(selector)
    return element


def find_all(selector: str) -> list[Element]:
    """Every element that matches."""
    return list(document.querySelectorAll(selector))


def by_id(element_id: str) -> Element | None:
    """The element of this id, which may hold any character."""
    return document.getElementById(element_id) or None


def exists(selector: str) -> bool:
    """Whether any element matches."""
    return bool(document.querySelector(selector))


def data(element: Element, name: str) -> str:
    """The element's `data-NAME` attribute, or "" if it has none."""
    return element.getAttribute(f"data-{name}") or ""


def to_javascript(value: object) -> object:
    """Lists and dicts as JavaScript's arrays and plain objects."""
    return to_js(value, dict_converter=js.Object.fromEntries)


def _elements(parent: Element, children: Child) -> Element:
    """The nodes as elements. A call into JavaScript is costly, so a whole tree goes in one."""
    trees = json.dumps(flatten(children))
    return window.peluangElements(trees, parent.namespaceURI)


def render(changes: list[Change]) -> None:
    """Bring the elements that have these ids in line."""
    window.peluangRender(json.dumps(changes))


def fill(selector: str, *children: Child) -> None:
    """Replace what the element holds. With no children, empty it."""
    parent = find(selector)
    parent.replaceChildren(_elements(parent, children))


def set_aria(element: Element, name: str, on: bool) -> None:
    """Set `aria-NAME` to "true" or "false"."""
    element.setAttribute(f"aria-{name}", "true" if on else "false")


def mark_document(name: str, on: bool) -> None:
    """Set or clear `data-NAME` on the root, where scripts, styles and tests can see it."""
    document.documentElement.toggleAttribute(f"data-{name}", on)


def announce(text: str) -> None:
    """Have a screen reader say this. It is a fresh node each time, so that a repeated value is said too."""
    fill("#announcer", h("p", text))


def toast(text: str) -> None:
    """Show a short message for a few seconds."""
    fill("#toast", h("p", text))


def reveal(selector: str) -> None:
    """Scroll no further than it takes to show the element."""
    find(selector).scrollIntoView(to_javascript({"block": "nearest"}))


def reveal_top(selector: str) -> None:
    """Scroll the element to the top of a small screen, to make room for what follows it."""
    if window.matchMedia("(max-width: 799px)").matches:
        find(selector).scrollIntoView(to_javascript({"block": "start"}))


def has_keyboard() -> bool:
    """Whether the device is likely to have one, going by its having a mouse."""
    return window.matchMedia("(any-hover: hover)").matches


def focus(selector: str) -> None:
    """Give the element the keyboard's focus."""
    find(selector).focus()
