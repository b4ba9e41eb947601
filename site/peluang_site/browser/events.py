"""Calls from the browser into Python. None of them lets an exception reach the visitor."""

from __future__ import annotations

import asyncio
import traceback
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import create_proxy

from peluang.errors import InputError
from peluang_site.browser import dom
from peluang_site.views.language import _, say

Job = Coroutine[object, None, None]

# asyncio holds its tasks only weakly.
_running: set[asyncio.Task[None]] = set()


def report(error: BaseException) -> None:
    """Tell the visitor what went wrong. A fault of ours is logged too."""
    if isinstance(error, InputError):
        dom.toast(say(error.message))
        return
    js.console.error("".join(traceback.format_exception(error)))
    dom.toast(_("Something went wrong. Please try that again."))


@contextmanager
def reporting_errors() -> Iterator[None]:
    """Report an error in this block, and go on after it."""
    try:
        yield
    except Exception as error:
        report(error)


def listen(target: js.EventTarget, kind: str, handler: Callable[[js.Event], object]) -> None:
    """Listen for the rest of the visit. Capturing also catches the events that do not bubble."""

    def handle(event: js.Event) -> None:
        with reporting_errors():
            handler(event)

    target.addEventListener(kind, create_proxy(handle), True)


@contextmanager
def listening(target: js.EventTarget, kind: str, action: Callable[[], object]) -> Iterator[None]:
    """Listen for the length of this block."""
    listener = create_proxy(lambda _event: action())
    target.addEventListener(kind, listener, True)
    try:
        yield
    finally:
        target.removeEventListener(kind, listener, True)
        listener.destroy()


def spawn(job: Job) -> asyncio.Task[None]:
    """Start a job that goes on even if the page is left, and report its error if it has one."""
    task = asyncio.ensure_future(job)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if task.cancelled():
        return
    error = task.exception()
    if error:
        report(error)


def ask_before_leaving(event: js.Event) -> None:
    """Make a `beforeunload` event bring up the browser's question."""
    event.preventDefault()
    event.returnValue = True  # Chrome before 119 looks only at this.
