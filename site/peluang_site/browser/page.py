"""What every page module builds on: handlers and tasks that end when the page is left."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple

from js import Element
from pyscript import window

from peluang_site.browser import events


class Event(NamedTuple):
    target: Element
    native: Any


TYPING_SECONDS = 0.25

Handler = Callable[[Event], object]

# One browser listener for each kind of event serves every page, so moving about leaks nothing.
_handlers: dict[str, list[tuple[str, Handler]]] = {}


def _dispatch(native: Any) -> None:
    source = native.target
    if native.type == "click" and hasattr(source, "closest") and source.closest("[hidden]"):
        return  # A second press of a button whose screen the first one closed.
    for selector, handler in list(_handlers[native.type]):
        target = hasattr(source, "closest") and source.closest(selector) if selector else source
        if target and not (selector and target.getAttribute("aria-disabled") == "true"):
            events.guarded(handler)(Event(target, native))


class Page:
    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def open(self) -> None:
        """Bring the prerendered page to life."""

    def close(self) -> None:
        for handlers in _handlers.values():
            handlers.clear()
        for name in list(self._tasks):
            self.stop(name)

    def on(self, kind: str, selector: str, handler: Handler) -> None:
        """Handle events inside `selector`, or the window's own when it is empty."""
        if kind not in _handlers:
            _handlers[kind] = []
            events.listen(window, kind, _dispatch)
        _handlers[kind].append((selector, handler))

    def on_click(self, selector: str, action: Callable[[], object]) -> None:
        self.on("click", selector, lambda _event: action())

    def on_edit(self, selector: str, action: Callable[[], object]) -> None:
        """Typing, ticking and stepping all count."""
        self.on("input", selector, lambda _event: action())

    def on_typing(self, selector: str, action: Callable[[], object]) -> None:
        """Act once typing pauses. The wait is a task named `selector`."""
        self.on_edit(selector, lambda: self.later(selector, TYPING_SECONDS, action))

    def run(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Start `work`, in place of any earlier work of that name."""
        self.stop(name)
        self._tasks[name] = events.spawn(work)

    def stop(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancel()

    def running(self, name: str) -> bool:
        return name in self._tasks and not self._tasks[name].done()

    def later(self, name: str, seconds: float, action: Callable[[], object]) -> None:
        async def wait() -> None:
            await asyncio.sleep(seconds)
            action()

        self.run(name, wait())
