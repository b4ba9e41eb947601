"""Doing long work a slice at a time, so that a page can paint and take input meanwhile."""

import asyncio
from contextlib import closing

from peluang.slicing.work import Outcome, Work

SLICE_SECONDS = 0.016
PAUSE_SECONDS = 0.004


async def pause() -> None:
    """Give the browser a turn."""
    await asyncio.sleep(PAUSE_SECONDS)


async def finish(work: Work[Outcome]) -> Outcome:
    """Do the work in slices, and return its outcome. Cancelling the task drops the work."""
    clock = asyncio.get_running_loop()
    pause_at = clock.time() + SLICE_SECONDS
    is_long = False
    with closing(work):
        while True:
            try:
                next(work)
            except StopIteration as done:
                outcome: Outcome = done.value
                break
            if clock.time() > pause_at:
                await pause()
                pause_at = clock.time() + SLICE_SECONDS
                is_long = True
    if is_long:
        await pause()  # The outcome of long work is long to show, so that gets a turn of its own.
    return outcome
