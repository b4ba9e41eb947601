"""Full screen, where the browser has it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document


def is_on() -> bool:
    """Whether the page fills the screen."""
    return bool(document.fullscreenElement)


async def turn(on: bool) -> None:
    """Enter or leave full screen. A browser that refuses, as on an iPhone, is left as it is."""
    with suppress(JsException, AttributeError):
        if on and not is_on():
            await document.documentElement.requestFullscreen()
        elif is_on() and not on:
            await document.exitFullscreen()
