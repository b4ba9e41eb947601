"""Amidakuji's projector, its pasting and its animation."""

from __future__ import annotations

import js

from peluang_site.browser import dom, motion
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.ladder.model import Amidakuji, Arrive, Paste, TraceNext
from peluang_site.tools.ladder.update import PROGRAM, TRACE_SECONDS
from peluang_site.widgets.handover import buttons as handover
from peluang_site.widgets.projector.screen import Projector

RUN_DOWN = [{"strokeDashoffset": 1, "offset": 0}]


class LadderPage(ToolPage[Amidakuji]):
    program = PROGRAM

    def open(self) -> None:
        Projector(self, advance=lambda: self.press(TraceNext()))
        handover.attach(self)
        self.on_paste(".name-field", self.paste)

    def paste(self, event: js.ClipboardEvent) -> None:
        """A paste that the model neither takes nor refuses goes on into the field."""
        before = self.loop.model
        player = int(event.target.id.removeprefix("name-"))
        self.press(Paste(player, event.clipboardData.getData("text")))
        if self.loop.model is not before or self.loop.fault:
            event.preventDefault()

    def play(self, cue: object) -> None:
        if isinstance(cue, Arrive):
            for player in cue.players:
                motion.animate(dom.find(f"#trail-{player}"), RUN_DOWN, TRACE_SECONDS)
