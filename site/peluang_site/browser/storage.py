"""localStorage, which may be blocked or full."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import JsException
from pyscript import window

from peluang.stores import UnavailableError

# Other sites may share our origin.
PREFIX = "peluang."


@contextmanager
def _local_storage() -> Iterator[js.Storage]:
    try:
        yield window.localStorage
    except (JsException, AttributeError) as error:  # Some web views set localStorage to null.
        raise UnavailableError from error


def read(key: str) -> str | None:
    """The text under this key, if there is one."""
    with _local_storage() as store:
        text = store.getItem(PREFIX + key)
    return text if isinstance(text, str) else None


def write(key: str, text: str) -> None:
    """Store the text under this key."""
    with _local_storage() as store:
        store.setItem(PREFIX + key, text)


def remove(key: str) -> None:
    """Remove the key and its text."""
    with _local_storage() as store:
        store.removeItem(PREFIX + key)


def set_aside(key: str, text: str) -> str:
    """Keep an unreadable text under a key of its own, and return that key in full."""
    stamp = int(time.time())
    while read(f"{key}.kept.{stamp}") not in (None, text):
        stamp += 1
    write(f"{key}.kept.{stamp}", text)
    return f"{PREFIX}{key}.kept.{stamp}"


def read_all(kind: str) -> dict[str, str]:
    """The texts whose keys start with `kind`, by the rest of their key. Empty if storage is blocked."""
    try:
        with _local_storage() as store:
            entries = js.Object.entries(store)
    except UnavailableError:
        return {}
    start = PREFIX + kind
    return {key.removeprefix(start): text for key, text in entries if key.startswith(start)}
