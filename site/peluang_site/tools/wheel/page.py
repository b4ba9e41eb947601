"""The wheel's keys, its animation and its embed code."""

import asyncio
from bisect import bisect_right
from itertools import accumulate

from pyscript import window

from peluang_site.browser import clock, dom, fields, motion, sound
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.wheel import disc_view, view
from peluang_site.tools.wheel.model import Land, Spin, Spinning, Wheel
from peluang_site.tools.wheel.update import PROGRAM, SPIN_SECONDS
from peluang_site.views.posts import Post
from peluang_site.widgets.handover import buttons as handover
from peluang_site.widgets.name_list import page as name_list
from peluang_site.widgets.name_list.model import ReadDraft
from peluang_site.widgets.projector.screen import Projector
from peluang_site.widgets.share import buttons as share

TURNS = 5
TICKS = 30
EASE_OUT_CUBIC = "cubic-bezier(0.33, 1, 0.68, 1)"
PASSING_SECONDS = 0.06
POP_IN = [{"scale": 0.8, "offset": 0}, {"scale": 1.04, "offset": 0.6}]


class WheelPage(ToolPage[Wheel]):
    program = PROGRAM

    def open(self) -> None:
        self.sound = sound.attach(self)
        Projector(self, advance=lambda: self.press(Spin()))
        handover.attach(self)
        name_list.attach(self)
        if dom.exists("#snippet"):
            self.on_edit("#embed-names", lambda: self.press(ReadDraft()))
            self.on_edit("#embed-names", self.write_snippet)
            self.rendered.add_listener(self.write_snippet)

    def post(self) -> Post:
        return view.post(self.loop.model)

    def write_snippet(self) -> None:
        names = self.loop.model.listing.names
        share.write_snippet(names=view.embedded_entries(names) if fields.ticked("#embed-names") else "")

    def play(self, cue: object) -> None:
        if isinstance(cue, Land):
            motion.animate(dom.find("#result"), POP_IN, 0.35)
            self.sound.fanfare()
        elif isinstance(cue, Spinning) and not motion.is_reduced():
            self.turn(cue)

    def turn(self, spinning: Spinning) -> None:
        """Turn for what is left of the spin, which may have begun before this page was opened."""
        elapsed = (clock.milliseconds() - spinning.since) / 1000
        start = {"rotate": f"{spinning.start_angle - 360 * TURNS:.5f}deg", "offset": 0}
        motion.animate(dom.find("#turning"), [start], SPIN_SECONDS, delay=-elapsed, easing=EASE_OUT_CUBIC)
        # Ticks come at equal steps of the way. The cube root undoes the easing, to give each step's time.
        for tick in range(TICKS):
            delay = SPIN_SECONDS * (1 - (1 - tick / TICKS) ** (1 / 3)) - elapsed
            if delay >= 0:
                self.sound.tone(900, 0.03, delay)
        self.run("passing", self.show_passing_names(spinning))

    async def show_passing_names(self, spinning: Spinning) -> None:
        """Where slices are too thin to read, show the name under the pointer as the wheel turns."""
        on_wheel, _fault = view.weighted(spinning.people)
        weights = [entry.weight for entry in on_wheel]
        if disc_view.labels_every_slice(weights):
            return
        ends = list(accumulate(weights))
        while passing := dom.by_id("passing"):
            degrees = (
                window.getComputedStyle(dom.find("#turning")).getPropertyValue("rotate").removesuffix("deg")
            )
            turn = -float(degrees) / 360 % 1
            passing.textContent = on_wheel[bisect_right(ends, turn * ends[-1]) % len(ends)].name
            await asyncio.sleep(PASSING_SECONDS)
