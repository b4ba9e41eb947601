"""The league page's files, sounds and projector."""

from __future__ import annotations

import js

from peluang import InputError
from peluang.league import handing
from peluang.tables.grid import MAX_FILE_BYTES
from peluang_site.browser import clipboard, events, files, links, sound
from peluang_site.browser.tool_page import ToolPage
from peluang_site.browser.wake import WakeLock
from peluang_site.tools.league.model import CopyLink, Leagues
from peluang_site.tools.league.screens.importing.model import FilePicked, NotRead
from peluang_site.tools.league.screens.live import clock
from peluang_site.tools.league.screens.live.model import LastMinute, NewLevel, RunOrPause
from peluang_site.tools.league.screens.nights.model import FileRead, FileRefused
from peluang_site.tools.league.screens.standings.model import ShowAllRows
from peluang_site.tools.league.update import PROGRAM
from peluang_site.widgets.projector.screen import Projector
from peluang_site.widgets.workbench import keys


class LeaguePage(ToolPage[Leagues]):
    program = PROGRAM

    def open(self) -> None:
        self.sound = sound.attach(self)
        self.wake_lock = WakeLock(self)
        self.projector = Projector(self, advance=lambda: self.press(RunOrPause()))
        keys.attach(self)
        self.on("change", "#night-file", lambda _field: events.spawn(self.read_night_file()))
        self.on("change", "#sheet-file", lambda _field: events.spawn(self.read_sheet_file()))
        self.on_window("beforeprint", lambda: self.loop.send(ShowAllRows()))
        self.on_leaving(self.ask_about_unsaved_rules)

    def render(self) -> None:
        super().render()
        live = clock.on_screen(self.loop.model)
        self.wake_lock.want(live is not None and live.clock.since is not None)
        if live is None:
            self.projector.turn(False)

    async def read_night_file(self) -> None:
        try:
            self.press(FileRead(await files.read_picked("#night-file", handing.MAX_BYTES)))
        except InputError as error:
            self.press(FileRefused(error))

    async def read_sheet_file(self) -> None:
        try:
            self.press(FilePicked(await files.read_picked("#sheet-file", MAX_FILE_BYTES)))
        except InputError as error:
            self.press(NotRead(error))

    def ask_about_unsaved_rules(self, event: js.Event) -> None:
        form = self.loop.model.desk.rules
        if form and form.is_changed:
            event.preventDefault()

    def play(self, cue: object) -> None:
        match cue:
            case NewLevel():
                self.sound.fanfare()
            case LastMinute():
                self.sound.tone(880, 0.6)
            case CopyLink(link):
                clipboard.copy(links.address(**link))
