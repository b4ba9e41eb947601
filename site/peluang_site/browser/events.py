"""Calls from the browser into Python. None of them lets an exception reach the visitor."""

import asyncio
import time
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import create_proxy

from peluang.errors import InputError
from peluang.work import Outcome, Work
from peluang_site.browser import dom
from peluang_site.views.language import _, say

SLICE_SECONDS = 0.016

_tasks: set[asyncio.Task[None]] = set()


class RefusedError(Exception):
    """Ends a handler whose input was wrong. The visitor has already been told."""


def report(error: BaseException) -> None:
    if isinstance(error, InputError):
        dom.toast(say(error.message))
    elif not isinstance(error, RefusedError):
        js.console.error("".join(traceback.format_exception(error)))
        dom.toast(_("Something went wrong. Please try that again."))


def guarded(function: Callable[..., object]) -> Callable[..., None]:
    def call(*arguments: object) -> None:
        try:
            function(*arguments)
        except Exception as error:
            report(error)

    return call


def listen(target: Any, kind: str, handler: Callable[[Any], object]) -> None:
    """Listen for the rest of the visit. Capturing also catches the events that do not bubble."""
    target.addEventListener(kind, create_proxy(guarded(handler)), True)


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    def finished(task: asyncio.Task[None]) -> None:
        _tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            report(error)

    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(finished)
    return task


async def breathe() -> None:
    """Let the browser paint and take input between two slices of long work."""
    await asyncio.sleep(0.004)


async def finish(work: Work[Outcome]) -> Outcome:
    """Do long work in slices. Cancelling the task drops it."""
    pause_at = time.monotonic() + SLICE_SECONDS
    while True:
        try:
            next(work)
        except StopIteration as done:
            outcome: Outcome = done.value
            return outcome
        if time.monotonic() > pause_at:
            await breathe()
            pause_at = time.monotonic() + SLICE_SECONDS
