"""An asyncio loop whose clock moves only when a test says so."""

import asyncio
from contextlib import contextmanager

# Each look at the clock takes this long, so that long work is cut into slices, and always in the same places.
TICK_SECONDS = 0.00002


class _NoSockets:
    def __init__(self, clock):
        self.clock = clock

    def select(self, seconds):
        self.clock.now += seconds
        return []


class VirtualTime(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self.now = 0.0
        self._selector = _NoSockets(self)

    def time(self):
        self.now += TICK_SECONDS
        return self.now

    def _process_events(self, events):
        pass

    @contextmanager
    def _in_place_of_the_running_loop(self, loop):
        """Playwright may hold this thread's loop."""
        other = asyncio._get_running_loop()
        asyncio._set_running_loop(loop)
        try:
            yield
        finally:
            asyncio._set_running_loop(other)

    def wait(self, seconds):
        """Run all that falls due in the next `seconds`."""
        with self._in_place_of_the_running_loop(None):
            self.call_later(seconds, self.stop)
            self.run_forever()
