"""Short tones from Web Audio. Sound is off until the visitor turns it on, and is not stored."""

from typing import Any

from pyscript import window

from peluang_site.browser import dom
from peluang_site.browser.page import Event, Page

_context: Any = None
_on = False


def attach(page: Page) -> None:
    """Wire up the page's `#sound` switch."""
    page.on("click", "#sound", _toggle)
    _show()


def _show() -> None:
    dom.find("#sound").setAttribute("aria-pressed", "true" if _on else "false")


def _toggle(_event: Event) -> None:
    global _context, _on
    _on = not _on and hasattr(window, "AudioContext")
    if _on:
        _context = _context or window.AudioContext.new()
        _context.resume()
        tone(660)
    _show()


def tone(hertz: float, seconds: float = 0.07, delay: float = 0) -> None:
    if not _on:
        return
    start = _context.currentTime + delay
    oscillator, volume = _context.createOscillator(), _context.createGain()
    oscillator.type = "triangle"
    oscillator.frequency.value = hertz
    volume.gain.setValueAtTime(0.2, start)
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds)
    oscillator.connect(volume).connect(_context.destination)
    oscillator.start(start)
    oscillator.stop(start + seconds)


def fanfare() -> None:
    for index, hertz in enumerate((523, 659, 784, 1047)):
        tone(hertz, 0.25, delay=index * 0.08)
