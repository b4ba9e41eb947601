"""localStorage and sessionStorage, either of which may be blocked or full."""

from __future__ import annotations

import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import JsException
from pyscript import window

from peluang.storage.stores import UnavailableError

# Other sites may share our origin.
PREFIX = "peluang."


class WebStorage:
    """Texts by key. Merely reaching for blocked storage raises, so it is found afresh each time."""

    def __init__(self, find: Callable[[], js.Storage], prefix: str = PREFIX) -> None:
        self._find = find
        self._prefix = prefix

    @contextmanager
    def _opened(self) -> Iterator[js.Storage]:
        try:
            yield self._find()
        except (JsException, AttributeError) as error:  # Some web views set localStorage to null.
            raise UnavailableError from error

    def read(self, key: str) -> str | None:
        """The text under this key, if there is one."""
        with self._opened() as store:
            text = store.getItem(self._prefix + key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        """Store the text under this key."""
        with self._opened() as store:
            store.setItem(self._prefix + key, text)

    def remove(self, key: str) -> None:
        """Remove the key and its text."""
        with self._opened() as store:
            store.removeItem(self._prefix + key)

    def set_aside(self, key: str, text: str) -> str:
        """Keep an unreadable text under a key of its own, and return that key in full."""
        stamp = int(time.time())
        while self.read(f"{key}.kept.{stamp}") not in (None, text):
            stamp += 1
        self.write(f"{key}.kept.{stamp}", text)
        return f"{self._prefix}{key}.kept.{stamp}"

    def read_all(self, kind: str) -> dict[str, str]:
        """The texts whose keys start with `kind`, by the rest of their key. Empty if storage is blocked."""
        try:
            with self._opened() as store:
                entries = js.Object.entries(store)
        except UnavailableError:
            return {}
        start = self._prefix + kind
        return {key.removeprefix(start): text for key, text in entries if key.startswith(start)}


def of_the_tab() -> WebStorage:
    """sessionStorage. The frames of one page share it, so each embed gets a part of its own."""
    frame = window.peluangFrame
    prefix = f"{PREFIX}frame-{zlib.crc32(frame.encode()):08x}." if frame else PREFIX
    return WebStorage(lambda: window.sessionStorage, prefix)


DEVICE = WebStorage(lambda: window.localStorage)
