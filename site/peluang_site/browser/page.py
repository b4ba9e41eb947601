"""A page's handlers and tasks, which end when it is left. `ToolPage` builds on this."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import cast

import js
from js import Element

from peluang.storage.signals import Signal
from peluang_site.browser import events
from peluang_site.browser.dispatch import DISPATCHER, WHOLE_WINDOW
from peluang_site.loop.visit import Visit
from peluang_site.views.posts import Post

Action = Callable[[], object]


class Page:
    """One showing of a page. What must outlast it goes in the visit's state."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.closing = Signal()
        self.rendered = Signal()
        self._dispatcher = DISPATCHER
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def preparation(self) -> events.Job | None:
        """What must finish before `open`, if anything. A press is held until then."""
        return None

    def begin(self) -> None:
        """Bring the prerendered page to life."""
        self.open()

    def open(self) -> None:
        """Set up this page's own handlers."""

    def post(self) -> Post | None:
        """What Share sends. With none, it sends the page's address."""
        return None

    def close(self) -> None:
        """End every handler and task of this page."""
        self.closing.send()
        self._dispatcher.clear()
        for name in list(self._tasks):
            self.stop(name)

    def on(self, kind: str, selector: str, handler: Callable[[Element], object]) -> None:
        """Handle an event inside `selector`. The handler gets the element that matched."""
        self._dispatcher.add(kind, selector, lambda target, _event: handler(target))

    def on_click(self, selector: str, action: Action) -> None:
        """Act on a tap, a click, or Enter or Space on a button."""
        self.on("click", selector, lambda _target: action())

    def on_edit(self, selector: str, action: Action) -> None:
        """Act at once on typing, ticking or stepping."""
        self.on("input", selector, lambda _target: action())

    def on_window(self, kind: str, action: Action) -> None:
        """Act on an event of the whole window, such as "hashchange"."""
        self.on(kind, WHOLE_WINDOW, lambda _target: action())

    def on_leaving(self, handler: Callable[[js.Event], object]) -> None:
        """Handle a reload or the closing of the tab. Preventing the event's default makes the browser ask."""
        self._dispatcher.add("beforeunload", WHOLE_WINDOW, lambda _target, event: handler(event))

    def on_mouse(self, kind: str, selector: str, handler: Callable[[Element, js.MouseEvent], object]) -> None:
        """Like `on`, for a handler that needs the mouse event too."""
        self._dispatcher.add(
            kind, selector, lambda target, event: handler(target, cast("js.MouseEvent", event))
        )

    def on_paste(self, selector: str, handler: Callable[[js.ClipboardEvent], object]) -> None:
        """Handle a paste before it reaches the field."""
        self._dispatcher.add(
            "paste", selector, lambda _target, event: handler(cast("js.ClipboardEvent", event))
        )

    def on_key(self, key: str, handler: Callable[[js.KeyboardEvent], object]) -> None:
        """Handle a press of this key anywhere on the page."""

        def handle(_target: Element, event: js.Event) -> None:
            if getattr(event, "key", "") == key:  # Autofill sends a keydown that has no key.
                handler(cast("js.KeyboardEvent", event))

        self._dispatcher.add("keydown", WHOLE_WINDOW, handle)

    def run(self, name: str, job: events.Job) -> None:
        """Start `job`, in place of any earlier task of that name."""
        self.stop(name)
        self._tasks[name] = events.spawn(job)

    def later(self, name: str, seconds: float, action: Action) -> None:
        """Act after a wait, in place of any earlier task of that name."""

        async def wait() -> None:
            await asyncio.sleep(seconds)
            action()

        self.run(name, wait())

    def stop(self, name: str) -> None:
        """Cancel the task of that name, if there is one."""
        task = self._tasks.pop(name, None)
        if task:
            task.cancel()
