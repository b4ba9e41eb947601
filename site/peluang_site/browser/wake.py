"""Keeping the screen on, where the browser allows it."""

from __future__ import annotations

from collections.abc import Callable

import js
from pyodide.ffi import JsException
from pyscript import document, window

from peluang_site.browser import events
from peluang_site.browser.page import Page


class WakeLock:
    """It asks again at each return and each tap: a hidden tab loses the lock, and Safari wants a tap.

    `tell` is called after each try, with whether the browser refused.
    """

    def __init__(self, page: Page, tell: Callable[[bool], object]) -> None:
        self._tell = tell
        self._is_wanted = False
        self._lock: js.WakeLockSentinel | None = None
        for kind in ("visibilitychange", "click"):
            page.on_window(kind, self._follow)
        page.closing.add_listener(lambda: self.want(False))

    def want(self, wanted: bool) -> None:
        """Keep the screen on, or let it sleep."""
        if wanted != self._is_wanted:
            self._is_wanted = wanted
            self._follow()

    @property
    def _is_held(self) -> bool:
        return self._lock is not None and not self._lock.released

    def _follow(self) -> None:
        if self._lock and not self._is_wanted:
            self._lock.release()
            self._lock = None
        elif self._is_wanted and not self._is_held and not document.hidden:
            try:
                asking = window.navigator.wakeLock.request("screen")  # At once, while the tap still counts.
            except (JsException, AttributeError):
                self._tell(True)
            else:
                events.spawn(self._hold(asking))

    async def _hold(self, asking: js.Promise[js.WakeLockSentinel]) -> None:
        try:
            lock = await asking
        except JsException:
            self._tell(not self._is_held)
            return
        if self._is_wanted and not self._is_held:
            self._lock = lock
        else:
            lock.release()
        self._tell(False)
