"""Short tones from Web Audio. Sound is off until the visitor turns it on, and is not stored."""

from __future__ import annotations

from contextlib import suppress

import js
from pyodide.ffi import JsException

from peluang_site.browser import dom
from peluang_site.browser.page import Page
from peluang_site.loop.visit import Visit

FANFARE_HERTZ = (523, 659, 784, 1047)


class Sound:
    """The visit's sound, which every tool shares."""

    def __init__(self, _visit: Visit) -> None:
        self.on = False
        self._context: js.AudioContext | None = None

    def toggle(self) -> None:
        """Turn sound on or off. Browsers allow the first only inside a tap."""
        self.on = not self.on and hasattr(js, "AudioContext")
        if self.on:
            try:
                self._context = self._context or js.AudioContext.new()
                self._context.resume()
            except JsException:
                self.on = False
            self.tone(660)
        self.render_switch()

    def render_switch(self) -> None:
        """Show on the page's switch whether sound is on."""
        switch = dom.by_id("sound")
        if switch:
            dom.set_aria(switch, "pressed", self.on)

    def tone(self, hertz: float, seconds: float = 0.07, delay: float = 0) -> None:
        """Play a note that fades out, if sound is on."""
        if self.on and self._context:
            with suppress(JsException):  # What is being shown must go on without it.
                self._play(self._context, hertz, seconds, delay)

    def _play(self, context: js.AudioContext, hertz: float, seconds: float, delay: float) -> None:
        start = context.currentTime + delay
        volume = context.createGain()
        volume.gain.setValueAtTime(0.2, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + seconds)
        oscillator = context.createOscillator()
        oscillator.type = "triangle"
        oscillator.frequency.value = hertz
        oscillator.connect(volume).connect(context.destination)
        oscillator.start(start)
        oscillator.stop(start + seconds)

    def fanfare(self) -> None:
        """Play four rising notes."""
        for at, hertz in enumerate(FANFARE_HERTZ):
            self.tone(hertz, 0.25, delay=at * 0.08)


def attach(page: Page) -> Sound:
    """Make the page's `#sound` switch work, and return the visit's sound."""
    sound = page.visit.one(Sound)
    page.on_click("#sound", sound.toggle)
    page.rendered.add_listener(sound.render_switch)
    sound.render_switch()
    return sound
