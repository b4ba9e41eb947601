"""Timers, long work and small stored texts. A tool may add an effect of its own: anything with a `run`."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from peluang.errors import InputError
from peluang.slicing import slices
from peluang.slicing.work import Work
from peluang.storage.stores import TextStore, UnavailableError
from peluang_site.loop.running import Loop
from peluang_site.views.faults import Fault

# Typing has paused when no key has come for this long.
TYPING_SECONDS = 0.25

# localStorage, or sessionStorage.
Place = Literal["device", "tab"]


class Send(NamedTuple):
    """Send another message, before the next render."""

    message: object

    def run(self, loop: Loop[Any]) -> None:
        loop.send(self.message)


class After(NamedTuple):
    """Send a message after a wait, which may be none. One with a `name` replaces the last of that name."""

    seconds: float
    message: object
    name: str = ""

    def run(self, loop: Loop[Any]) -> None:
        if self.seconds:
            loop.start(self._wait(loop), self.name)
        else:
            loop.stop(self.name)
            loop.send(self.message)

    async def _wait(self, loop: Loop[Any]) -> None:
        await asyncio.sleep(self.seconds)
        loop.send(self.message)


class Compute(NamedTuple):
    """Do long work in slices, in place of the last work of this name.

    It answers with `done(outcome)`, or with `failed(error)` so that the model can stop waiting.
    """

    name: str
    work: Work[Any]
    done: Callable[[Any], object]
    failed: Callable[[InputError], object]

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._finish(loop), self.name)

    async def _finish(self, loop: Loop[Any]) -> None:
        try:
            outcome = await slices.finish(self.work)
        except InputError as error:
            loop.send(self.failed(error))
        except Exception:
            loop.send(self.failed(InputError("Something went wrong. Please try that again.")))
            raise
        else:
            loop.send(self.done(outcome))


class Stop(NamedTuple):
    """Drop the timer or the work of this name."""

    name: str

    def run(self, loop: Loop[Any]) -> None:
        loop.stop(self.name)


class Toast(NamedTuple):
    """Show a short message, whichever page is open."""

    text: str

    def run(self, loop: Loop[Any]) -> None:
        loop.browser.toast(self.text)


class Refuse(NamedTuple):
    """Show an error as if the update had raised it, but keep the new model (to stop waiting, for example)."""

    error: InputError
    field: str = ""

    def run(self, loop: Loop[Any]) -> None:
        if self.field:
            loop.fault = Fault(self.field, self.error)
        else:
            loop.browser.report(self.error)


def _store(loop: Loop[Any], place: Place) -> TextStore:
    return loop.browser.device if place == "device" else loop.browser.tab


class Read(NamedTuple):
    """Send `then(texts)` at once. `texts` has each stored text whose key starts with `kind`.

    Its keys are the stored keys without that prefix.
    """

    place: Place
    kind: str
    then: Callable[[Mapping[str, str]], object]

    def run(self, loop: Loop[Any]) -> None:
        loop.send(self.then(_store(loop, self.place).read_all(self.kind)))


class Write(NamedTuple):
    """Store a text at once, or remove the key if it is None. A blocked or full store sends `if_failed`."""

    place: Place
    key: str
    text: str | None
    if_failed: object = None

    def run(self, loop: Loop[Any]) -> None:
        store = _store(loop, self.place)
        try:
            if self.text is None:
                store.remove(self.key)
            else:
                store.write(self.key, self.text)
        except UnavailableError:
            if self.if_failed is not None:
                loop.send(self.if_failed)
