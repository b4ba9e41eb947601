"""Alarms that ring on time while the tab is hidden.

A hidden tab's timers may be a minute late, so the tones are laid out ahead on the AudioContext's own clock.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import js
from pyodide.ffi import JsException
from pyscript import window

from peluang.storage.signals import Signal
from peluang_site.browser import clock, events

# A wall time in milliseconds, and the pitches to play then.
Tune = tuple[int, Sequence[int]]

NOTE_SECONDS = 0.3
# The context's clock stands still while the phone is locked. Past this, the tones are laid out again.
MOST_SECONDS_ADRIFT = 0.5


class Ringer:
    """One voice plays all the tunes, so stopping it cancels them all."""

    def __init__(self) -> None:
        self.changed = Signal()
        self._is_muted = False
        self._context: js.AudioContext | None = None
        self._voice: js.OscillatorNode | None = None
        self._tunes: Sequence[Tune] = ()
        self._laid_out: Sequence[Tune] = ()
        self._zero = 0.0  # The wall time, in seconds, at which the context's clock read 0.

    @property
    def state(self) -> str:
        """Whether it is "on", "muted" by the visitor, or "silent" until a tap lets it play."""
        if self._is_muted:
            return "muted"
        return "on" if self._context and self._context.state == "running" else "silent"

    def wake(self) -> None:
        """Let it play, unless it is muted. Browsers allow this only inside a tap."""
        if self.state != "silent":
            return
        with suppress(JsException, AttributeError):
            if hasattr(window.navigator, "audioSession"):
                window.navigator.audioSession.type = "playback"  # Or an iPhone's silent switch mutes it.
            if self._context is None:
                self._context = js.AudioContext.new()
                events.listen(self._context, "statechange", lambda _event: self._follow_context())
            self._context.resume()
        self._follow_context()

    def toggle(self) -> None:
        """Mute it if it is on, and otherwise turn it on."""
        self._is_muted = self.state == "on"
        self.wake()
        self._follow_context()

    def _follow_context(self) -> None:
        self.ring(self._tunes)
        self.changed.send()

    def ring(self, tunes: Sequence[Tune]) -> None:
        """Play these tunes, each at its time, and no others."""
        self._tunes = tunes
        if self._context is None:
            return
        wanted = tunes if self.state == "on" else ()
        zero = clock.milliseconds() / 1000 - self._context.currentTime
        if wanted == self._laid_out and abs(zero - self._zero) <= MOST_SECONDS_ADRIFT:
            return
        self._laid_out, self._zero = wanted, zero
        with suppress(JsException):  # The clock must go on without it.
            if self._voice:
                self._voice.stop(0)
            self._voice = self._lay_out(self._context, wanted)

    def _lay_out(self, context: js.AudioContext, tunes: Sequence[Tune]) -> js.OscillatorNode | None:
        earliest = context.currentTime - MOST_SECONDS_ADRIFT
        notes = []
        for at, pitches in tunes:
            start = at / 1000 - self._zero
            if start >= max(0, earliest):
                notes += [(start + turn * NOTE_SECONDS, hertz) for turn, hertz in enumerate(pitches)]
        if not notes:
            return None
        voice, volume = context.createOscillator(), context.createGain()
        voice.type = "triangle"
        pitch, loudness = voice.frequency, volume.gain
        loudness.value = 0
        for start, hertz in notes:
            pitch.setValueAtTime(hertz, start)
            loudness.setValueAtTime(0.6, start)
            loudness.linearRampToValueAtTime(0, start + 0.95 * NOTE_SECONDS)
        voice.connect(volume).connect(context.destination)
        voice.start(notes[0][0])
        voice.stop(max(notes)[0] + NOTE_SECONDS)
        return voice
