"""Plinko's keys, its animations and its sounds."""

from __future__ import annotations

import asyncio

import js

from peluang.plinko import rules
from peluang_site.browser import clock, dom, events, motion, sound
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.plinko import animation
from peluang_site.tools.plinko.model import Drop, Falling, Plinko, Settled
from peluang_site.tools.plinko.update import PROGRAM

# A win of this multiplier gets the fanfare.
LARGE_WIN = 1.5


class PlinkoPage(ToolPage[Plinko]):
    program = PROGRAM

    def open(self) -> None:
        self.sound = sound.attach(self)
        self.on_key(" ", self.press_space)
        # Or the space bar would press the switch again, rather than drop.
        self.on("pointerup", "#quick, #sound", lambda switch: switch.blur())

    def press_space(self, key: js.KeyboardEvent) -> None:
        """Drop, unless the key works another control, or the player has scrolled down to read."""
        if key.target.closest(".reading, summary, button, a"):
            return
        if dom.find("#board").getBoundingClientRect().bottom < 0:
            return
        key.preventDefault()
        if not key.repeat:
            self.press(Drop())

    def play(self, cue: object) -> None:
        if isinstance(cue, Settled):
            self.land(cue)
        elif isinstance(cue, Falling) and not motion.is_reduced():
            # The ball may have been dropped before this page was opened.
            elapsed = (clock.milliseconds() - cue.since) / 1000
            animation.fall(cue.round, cue.hop_seconds, elapsed)
            events.spawn(self.sound_pegs(cue, elapsed))

    async def sound_pegs(self, falling: Falling, elapsed: float) -> None:
        """Play a tone at each peg still to come, higher as the score grows, while the ball is on show."""
        for step in rules.steps(falling.round.path)[int(elapsed / falling.hop_seconds) :]:
            await asyncio.sleep(falling.hop_seconds)
            if self.loop.screen is not self or self.loop.model.phase is not falling:
                return
            self.sound.tone(440 + 12 * step.score)

    def land(self, settled: Settled) -> None:
        if not settled.is_win:
            self.sound.tone(220, 0.12)
            return
        animation.celebrate(settled.round)
        if settled.round.multiplier >= LARGE_WIN:
            self.sound.fanfare()
        else:
            self.sound.tone(1047, 0.15)
