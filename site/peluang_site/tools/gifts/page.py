"""The gift exchange's dialog, and the button that shows a receiver while it is held."""

from __future__ import annotations

import js
from js import Element

from peluang_site.browser import clock
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.gifts.model import CloseDialog, Gifts, Peek, Peeking
from peluang_site.tools.gifts.update import PROGRAM
from peluang_site.widgets.dialog import page as dialog
from peluang_site.widgets.name_list import page as name_list

GLANCE_SECONDS = 4
# A tap marks the name as opened too, so it must show for long enough to be read.
LEAST_MILLISECONDS = 1200


class GiftsPage(ToolPage[Gifts]):
    program = PROGRAM

    def open(self) -> None:
        self.held_since = 0
        self.on("pointerdown", "#hold", self.show)
        for letting_go in ("pointerup", "pointercancel"):
            self.on_window(letting_go, self.hide)
        self.on_mouse("click", "#hold", self.glance)
        # A long press would open the phone's menu, and end the hold.
        self.on_mouse("contextmenu", "#hold", lambda _button, event: event.preventDefault())
        dialog.attach(self, CloseDialog())
        name_list.attach(self)

    def show(self, _button: Element) -> None:
        self.held_since = clock.milliseconds()
        self.press(Peek(True))

    def hide(self) -> None:
        shown = self.loop.model.dialog
        if isinstance(shown, Peeking) and shown.is_showing:
            left = self.held_since + LEAST_MILLISECONDS - clock.milliseconds()
            self.press(Peek(True, left / 1000) if left > 0 else Peek(False))

    def glance(self, _button: Element, click: js.MouseEvent) -> None:
        """A keyboard or a screen reader clicks without holding."""
        if click.detail == 0:
            self.press(Peek(True, GLANCE_SECONDS))
