"""The taps that only a browser can place, and the dice's animation."""

from __future__ import annotations

import js
from js import Element

from peluang_site.browser import dom, motion, persistence
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.dice import read, result_view
from peluang_site.tools.dice.model import Aim, Dice, ShowExample
from peluang_site.tools.dice.update import PROGRAM, TUMBLE_SECONDS
from peluang_site.views.posts import Post
from peluang_site.widgets.experiment.model import Throw
from peluang_site.widgets.projector.screen import Projector


class DicePage(ToolPage[Dice]):
    program = PROGRAM

    def open(self) -> None:
        self.on_mouse("click", "#odds [data-slots]", self._aim_at_bar)
        # An embedded page has no examples, so they are no part of the view.
        self.on(
            "click", "[data-example]", lambda button: self.press(ShowExample(dom.data(button, "example")))
        )
        Projector(self, advance=lambda: self.press(Throw()))
        persistence.check()

    def _aim_at_bar(self, plot: Element, click: js.MouseEvent) -> None:
        box = plot.getBoundingClientRect()
        slots = int(dom.data(plot, "slots"))
        slot = min(max(0, int((click.clientX - box.left) / box.width * slots)), slots - 1)
        self.press(Aim(int(dom.data(plot, "low")) + slot * int(dom.data(plot, "per-slot"))))

    def post(self) -> Post:
        model = self.loop.model
        text = result_view.as_text(model.landed, read.target_if_valid(model.settled)) if model.landed else ""
        return Post(text, link=read.link(model.typed))

    def play(self, cue: object) -> None:
        """Tumble the dice inside the cue, a selector. They vary with place, so they do not move as one."""
        for at, die in enumerate(dom.find_all(f"{cue} :is(.die, .chip)")):
            spin = 500 if at % 2 == 0 else -500
            frames: list[dict[str, object]] = [
                {"translate": f"{-160 + at % 4 * 25}px -70px", "rotate": f"{spin}deg", "opacity": 0},
                {"translate": "-20px 10px", "rotate": f"{spin / 5}deg", "offset": 0.5},
                {"translate": "-4px -10px", "rotate": "-12deg", "offset": 0.78},
            ]
            motion.animate(die, frames, TUMBLE_SECONDS - at % 3 * 0.07, easing="ease-out")
