"""What a live night needs of the browser: its alarm, a screen that stays on, and the projector."""

from __future__ import annotations

import js

from peluang_site.browser.dispatch import WHOLE_WINDOW
from peluang_site.browser.ringer import Ringer
from peluang_site.browser.tool_page import ToolPage
from peluang_site.browser.wake import WakeLock
from peluang_site.loop.visit import Visit
from peluang_site.tools.league import posting
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.entry.model import AddEntrant
from peluang_site.tools.league.screens.live import clock
from peluang_site.tools.league.screens.live.model import RunOrPause, ScreenMaySleep, SoundIs
from peluang_site.views.posts import Post
from peluang_site.widgets.projector.screen import Projector

END_OF_LEVEL = (523, 659, 784, 1047) * 2
LAST_MINUTE = (880, 880)


class NightPage(ToolPage[Leagues]):
    @classmethod
    def make_ringer(cls, visit: Visit) -> Ringer:
        """It lasts the visit, so the alarm still rings while the host tosses a coin on another page."""
        loop, ringer = visit.one(cls.program.loop), Ringer()

        def follow() -> None:
            alarms = clock.alarms(loop.model)
            ringer.ring([(alarm.at, END_OF_LEVEL if alarm.is_end else LAST_MINUTE) for alarm in alarms])

        loop.settled.add_listener(follow)
        ringer.changed.add_listener(lambda: loop.send(SoundIs(ringer.state)))
        return ringer

    def open(self) -> None:
        self.ringer = self.visit.one(self.make_ringer)
        self.wake_lock = WakeLock(self, lambda is_refused: self.loop.send(ScreenMaySleep(is_refused)))
        self.projector = Projector(self, advance=lambda: self.press(RunOrPause()))
        self.on("click", WHOLE_WINDOW, self.follow_tap)
        self.on_key(" ", lambda _key: self.turn_sound_on())
        self.on_key("Enter", self.add_entrant)

    def is_running(self) -> bool:
        live = clock.on_screen(self.loop.model)
        return live is not None and live.clock.since is not None

    def follow_tap(self, target: js.Element) -> None:
        if target.closest("#sound"):
            self.ringer.toggle()
        else:
            self.turn_sound_on()

    def turn_sound_on(self) -> None:
        """Any tap will do, the one that starts the clock included."""
        if self.is_running():
            self.ringer.wake()

    def add_entrant(self, key: js.KeyboardEvent) -> None:
        """The field has several lines so that a pasted list keeps them, but Enter still adds."""
        if key.target.closest("#entrant-name") and not key.shiftKey:
            key.preventDefault()
            self.press(AddEntrant())

    def render(self) -> None:
        super().render()
        self.wake_lock.want(self.is_running())
        if clock.on_screen(self.loop.model) is None:
            self.projector.turn(False)

    def post(self) -> Post | None:
        return posting.post(self.loop.model)
