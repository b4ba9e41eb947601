"""localStorage, which may be blocked or full."""

import time

import js
from pyodide.ffi import JsException
from pyscript import window

PREFIX = "peluang."


class UnavailableError(Exception):
    """The browser would not read or write."""


def read(key: str) -> str | None:
    try:
        text = window.localStorage.getItem(PREFIX + key)
    except (JsException, AttributeError) as error:  # Some web views set localStorage to null.
        raise UnavailableError from error
    return text if isinstance(text, str) else None


def write(key: str, text: str) -> None:
    try:
        window.localStorage.setItem(PREFIX + key, text)
    except (JsException, AttributeError) as error:
        raise UnavailableError from error


def set_aside(key: str, text: str) -> str:
    """Keep an unreadable record under a key of its own, and return that key in full."""
    stamp = int(time.time())
    while read(kept := f"{key}.kept.{stamp}") not in (None, text):
        stamp += 1
    write(kept, text)
    return PREFIX + kept


def remove(key: str) -> None:
    try:
        window.localStorage.removeItem(PREFIX + key)
    except (JsException, AttributeError) as error:
        raise UnavailableError from error


def read_all(kind: str) -> dict[str, str]:
    """The records whose keys start with `kind`, by the rest of their key. None, if storage is blocked."""
    try:
        entries = js.Object.entries(window.localStorage)
    except (JsException, AttributeError):
        return {}
    return {key.removeprefix(PREFIX + kind): text for key, text in entries if key.startswith(PREFIX + kind)}
