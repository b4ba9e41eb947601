"""Finding, filling and reading elements."""

import json
from typing import Any

import js
from js import Element
from pyodide.ffi import to_js
from pyscript import document, window

from peluang_site.views.markup import Child, Node, flatten, h


def find(selector: str) -> Element:
    element: Element = document.querySelector(selector)
    if not element:
        raise LookupError(selector)
    return element


def find_all(selector: str) -> list[Element]:
    return list(document.querySelectorAll(selector))


def plain(value: object) -> Any:
    """Lists and dicts as JavaScript's arrays and plain objects."""
    return to_js(value, dict_converter=js.Object.fromEntries)


def _elements(parent: Element, children: Child) -> Element:
    """A call into JavaScript costs more than making an element, so a whole tree goes in one."""
    trees = json.dumps(
        list(flatten(children)), default=lambda node: (node.tag, node.attributes, node.children)
    )
    fragment: Element = window.peluangElements(trees, parent.namespaceURI)
    return fragment


def fill(selector: str, *children: Child) -> None:
    parent = find(selector)
    parent.replaceChildren(_elements(parent, children))


def set_text(selector: str, text: str) -> None:
    """Unchanged text is left alone, so that a live region does not repeat it."""
    element = find(selector)
    if element.textContent != text:
        element.textContent = text


def show(selector: str, visible: bool = True) -> None:
    for element in find_all(selector):
        element.toggleAttribute("hidden", not visible)


def enable(selector: str, enabled: bool = True) -> None:
    """Lock a button without taking the keyboard's focus from it, as `disabled` would."""
    for element in find_all(selector):
        element.setAttribute("aria-disabled", "false" if enabled else "true")


def chosen(name: str) -> str:
    """The value of a radio group."""
    return find(f'input[name="{name}"]:checked').value


def choose(name: str, value: object) -> None:
    for radio in find_all(f'input[name="{name}"]'):
        radio.checked = radio.value == str(value)


def announce(text: str) -> None:
    """A fresh node each time, so that a screen reader also speaks a repeated value."""
    fill("#announcer", h("p", text))


def toast(text: str) -> None:
    fill("#toast", h("p", text))


def reveal(selector: str) -> None:
    """Scroll no further than it takes to show this."""
    find(selector).scrollIntoView(plain({"block": "nearest"}))


def focus(selector: str) -> None:
    find(selector).focus()


def refill(selector: str, *children: Child) -> None:
    """Like `fill`, but what was unfolded stays unfolded, and an element of the same id keeps the focus."""
    focused = document.activeElement and document.activeElement.id
    unfolded = [fold.open for fold in find_all(f"{selector} details")]
    fill(selector, *children)
    for fold, was_open in zip(find_all(f"{selector} details"), unfolded, strict=False):
        fold.open = was_open
    if again := focused and document.getElementById(focused):
        again.focus(plain({"preventScroll": True}))


def append(selector: str, child: Node) -> Element:
    parent = find(selector)
    parent.append(_elements(parent, child))
    added: Element = parent.lastElementChild
    return added
