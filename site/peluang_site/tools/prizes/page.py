"""The prizes page's keys, and the stage's sound and confetti."""

from __future__ import annotations

import js

from peluang.prizes.standing import Standing
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.prizes import exports
from peluang_site.tools.prizes.model import Advance, NotHere, Printing, Prizes
from peluang_site.tools.prizes.update import PROGRAM
from peluang_site.views.posts import Post
from peluang_site.widgets.name_list import page as name_list
from peluang_site.widgets.projector.screen import Projector
from peluang_site.widgets.stage.show import Show


class PrizesPage(ToolPage[Prizes]):
    program = PROGRAM

    def open(self) -> None:
        self.show = Show(self)
        self.projector = Projector(self, advance=lambda: self.press(Advance()))
        self.projector.return_after_a_reload()
        self.on_key("n", self.redraw_by_key)
        self.on_window("beforeprint", lambda: self.loop.send(Printing(True)))
        self.on_window("afterprint", lambda: self.loop.send(Printing(False)))
        name_list.attach(self)

    def redraw_by_key(self, key: js.KeyboardEvent) -> None:
        if self.projector.is_on and not key.repeat:
            self.press(NotHere())

    def post(self) -> Post | None:
        return exports.post(Standing(self.loop.model.revealed))

    def play(self, cue: object) -> None:
        self.show.play(cue)
