"""One browser listener for each kind of event serves every page, so moving about leaks nothing."""

from __future__ import annotations

from collections.abc import Callable

import js
from js import Element
from pyscript import window

from peluang_site.browser import events

# It gets the element that its selector matched, and the browser's event.
Handler = Callable[[Element, "js.Event"], object]
WHOLE_WINDOW = ""


def _closest(source: Element, selector: str) -> Element | None:
    """The event's source or an ancestor that matches. The window and the document have none."""
    if not hasattr(source, "closest"):
        return None
    return source.closest(selector)


def _target(source: Element, selector: str) -> Element | None:
    """The element that a handler for `selector` should get, if this event is for it."""
    if selector == WHOLE_WINDOW:
        return source
    target = _closest(source, selector)
    if target and target.getAttribute("aria-disabled") == "true":
        return None
    return target


class Dispatcher:
    """The handlers of the page that is open."""

    def __init__(self) -> None:
        self._handlers: dict[str, list[tuple[str, Handler]]] = {}

    def add(self, kind: str, selector: str, handler: Handler) -> None:
        """Handle events of this kind inside `selector`."""
        if kind not in self._handlers:
            self._handlers[kind] = []
            events.listen(window, kind, self._dispatch)
        self._handlers[kind].append((selector, handler))

    def clear(self) -> None:
        """Drop every handler."""
        for handlers in self._handlers.values():
            handlers.clear()

    def _dispatch(self, event: js.Event) -> None:
        source = event.target
        if event.type == "click" and _closest(source, "[hidden]"):
            return  # A second press of a button whose screen the first one closed.
        for selector, handler in list(self._handlers[event.type]):
            target = _target(source, selector)
            if target:
                with events.reporting_errors():
                    handler(target, event)


DISPATCHER = Dispatcher()
