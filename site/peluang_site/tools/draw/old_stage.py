"""Runs the stage. It only shows what has been decided."""

import asyncio
from collections.abc import Sequence

from peluang.randomness import SYSTEM
from peluang_site.browser import dom, motion, sound
from peluang_site.browser.page import Page
from peluang_site.views.markup import Child
from peluang_site.widgets.stage import view

ROLL_SECONDS = 2.6
ROLLING_NAMES = 28
EASE_OUT = "cubic-bezier(0.2, 0.5, 0.5, 0.92)"
POP_IN = [{"scale": 0.4, "opacity": 0, "offset": 0}, {"scale": 1.08, "offset": 0.6}]


class Stage:
    """The page's `#stage`, and its `#sound` switch."""

    def __init__(self, page: Page) -> None:
        self.sound = sound.attach(page)

    def show(self, heading: str, content: Child = None, note: str = "") -> None:
        """Show this at once. With no content, a question mark."""
        dom.set_text("#stage-heading", heading)
        dom.refill("#stage-names", content or view.unknown())
        dom.set_text("#stage-note", note)

    async def roll(self, heading: str, names: Sequence[str], note: str = "") -> None:
        """Roll some of these names past, slowing down.

        The reel ends on a blank, so that none seems to win.
        """
        if not motion.duration(ROLL_SECONDS) or not names:
            return
        rolling = [names[SYSTEM.below(len(names))] for _ in range(ROLLING_NAMES)]
        dom.fill("#confetti")
        self.show(heading, view.reel(rolling), note)
        dom.reveal("#stage")
        motion.animate(
            dom.find(".reel div"), [{"translate": "0 0", "offset": 0}], ROLL_SECONDS, easing=EASE_OUT
        )
        for tick in range(ROLLING_NAMES):
            self.sound.tone(700, 0.03, delay=ROLL_SECONDS * (tick / ROLLING_NAMES) ** 1.8)
        await asyncio.sleep(ROLL_SECONDS)

    def celebrate(self, announcement: str) -> None:
        """Greet what has just been shown."""
        dom.announce(announcement)
        self.sound.fanfare()
        if motion.duration(ROLL_SECONDS):
            motion.animate(dom.find("#stage-names"), POP_IN, 0.45)
            dom.fill("#confetti", view.confetti())
