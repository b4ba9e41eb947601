"""Short tones from Web Audio. Sound is off until the visitor turns it on, and is not stored."""

from __future__ import annotations

import js

from peluang_site.browser import dom
from peluang_site.browser.page import Page

FANFARE_HERTZ = (523, 659, 784, 1047)


class Sound:
    """The visit's sound, which every tool shares."""

    def __init__(self) -> None:
        self.on = False
        self._context: js.AudioContext | None = None

    def toggle(self) -> None:
        """Turn sound on or off. Browsers allow the first only inside a tap."""
        self.on = not self.on and hasattr(js, "AudioContext")
        if self.on:
            if not self._context:
                self._context = js.AudioContext.new()
            self._context.resume()
            self.tone(660)
        self.draw_switch()

    def draw_switch(self) -> None:
        """Show on the page's switch whether sound is on."""
        dom.set_aria(dom.find("#sound"), "pressed", self.on)

    def tone(self, hertz: float, seconds: float = 0.07, delay: float = 0) -> None:
        """Play a note that fades out, if sound is on."""
        if not self.on or not self._context:
            return
        start = self._context.currentTime + delay
        volume = self._context.createGain()
        volume.gain.setValueAtTime(0.2, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + seconds)
        oscillator = self._context.createOscillator()
        oscillator.type = "triangle"
        oscillator.frequency.value = hertz
        oscillator.connect(volume).connect(self._context.destination)
        oscillator.start(start)
        oscillator.stop(start + seconds)

    def fanfare(self) -> None:
        """Play four rising notes."""
        for at, hertz in enumerate(FANFARE_HERTZ):
            self.tone(hertz, 0.25, delay=at * 0.08)


def attach(page: Page) -> Sound:
    """Make the page's `#sound` switch work, and return the visit's sound."""
    sound = page.visit.state(Sound)
    page.on_click("#sound", sound.toggle)
    sound.draw_switch()
    return sound
