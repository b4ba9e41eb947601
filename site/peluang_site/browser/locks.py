"""A Web Lock that is never waited for: a tab that queued could go on to read stale localStorage."""

import asyncio

from pyodide.ffi import JsException, create_proxy
from pyscript import window

from peluang_site.browser import dom, events

# Other tabs need a moment to see what was written under the lock.
LINGER_SECONDS = 0.25


class TabLock:
    """A lock that one tab of this site holds at a time."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._released: asyncio.Future[None] | None = None
        self._linger: asyncio.TimerHandle | None = None
        self._holding: asyncio.Task[None] | None = None

    async def acquire(self) -> bool:
        """Take the lock. False if another tab holds it. Without Web Locks, this tab is taken to be alone."""
        if self._linger:
            self._linger.cancel()
        if self._released or not hasattr(window.navigator, "locks"):
            return True
        if self._holding:  # A lock that we are still letting go of would pass for another tab's.
            await self._holding
        granted: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._holding = events.spawn(self._hold(granted))
        return await granted

    def release(self) -> None:
        """Let go in a moment, unless this tab takes the lock again first."""
        self._linger = asyncio.get_running_loop().call_later(LINGER_SECONDS, self._let_go)

    def _let_go(self) -> None:
        if self._released:
            self._released.set_result(None)
        self._released = None

    async def _hold(self, granted: asyncio.Future[bool]) -> None:
        async def while_held(lock: object) -> None:
            granted.set_result(bool(lock))
            if lock:
                self._released = asyncio.get_running_loop().create_future()
                await self._released

        callback = create_proxy(while_held)
        try:
            await window.navigator.locks.request(
                self._name, dom.to_javascript({"ifAvailable": True}), callback
            )
        except JsException:  # Refused along with storage, so there is nothing to share either.
            if not granted.done():
                granted.set_result(True)
        finally:
            callback.destroy()
