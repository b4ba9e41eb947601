"""Turns the projector view on and off. Whatever has the class `setup` is hidden in it."""

from __future__ import annotations

from contextlib import suppress

import js
from pyscript import document

from peluang.storage.signals import Signal
from peluang.storage.stores import UnavailableError
from peluang_site.browser import dom, events, fullscreen
from peluang_site.browser.page import Action, Page
from peluang_site.views.language import _

KEY = "projector"


class Projector:
    """Works the page's `#project` switch. In the view, the space bar calls `advance`."""

    def __init__(self, page: Page, advance: Action) -> None:
        self.is_on = False
        self.opened = Signal()
        self.closed = Signal()
        self._page = page
        self._advance = advance
        page.on_click("#project", lambda: self.turn(not self.is_on))
        page.on_window("fullscreenchange", self._follow_browser)
        page.on_key("Escape", lambda _key: self.turn(False))
        # A presenter's clicker sends Page Down.
        page.on_key(" ", self._press)
        page.on_key("PageDown", self._press)
        page.closing.add_listener(lambda: self.turn(False))

    def return_after_a_reload(self) -> None:
        """Have a reload come back in this view. Browsers give the whole screen again only at a press."""

        def note() -> None:
            if self.is_on:
                with suppress(UnavailableError):
                    tab.write(KEY, "on")

        tab = self._page.visit.browser.tab
        # Safari on an iPhone sends only the second, and others leave full screen before it.
        self._page.on_window("beforeunload", note)
        self._page.on_window("pagehide", note)
        with suppress(UnavailableError):
            if tab.read(KEY):
                tab.remove(KEY)
                self.turn(True)

    def turn(self, on: bool) -> None:
        """Enter or leave the view. Where there is no full screen, it still fills the window."""
        if on == self.is_on:
            return
        self.is_on = on
        dom.find("#page").classList.toggle("projector", on)
        for switch in dom.find_all("#project"):  # A render may have taken it away.
            dom.set_aria(switch, "pressed", on)
        events.spawn(fullscreen.turn(on))
        if on:
            dom.reveal("main")
            if dom.has_keyboard():
                dom.toast(_("Press the space bar to go on, and Esc to leave."))
            self.opened.send()
        else:
            self.closed.send()

    def _follow_browser(self) -> None:
        if not fullscreen.is_on():
            self.turn(False)

    def _press(self, key: js.KeyboardEvent) -> None:
        if not self.is_on or key.target.closest("input, textarea, dialog"):
            return
        key.preventDefault()
        if document.activeElement:
            document.activeElement.blur()  # Or the key would also press the button that was last tapped.
        if not key.repeat:
            events.spawn(fullscreen.turn(True))
            self._advance()
