"""The league page's files and keys."""

from __future__ import annotations

import js

from peluang import InputError
from peluang.league import handing
from peluang.tables.grid import MAX_FILE_BYTES
from peluang_site.browser import events, files
from peluang_site.tools.league.night_page import NightPage
from peluang_site.tools.league.screens.importing.model import FilePicked, NotRead
from peluang_site.tools.league.screens.nights.model import FileRead, FileRefused
from peluang_site.tools.league.screens.standings.model import ShowAllRows
from peluang_site.tools.league.update import PROGRAM
from peluang_site.widgets.workbench import keys


class LeaguePage(NightPage):
    program = PROGRAM

    def open(self) -> None:
        super().open()
        keys.attach(self)
        self.on("change", "#night-file", lambda _field: events.spawn(self.read_night_file()))
        self.on("change", "#sheet-file", lambda _field: events.spawn(self.read_sheet_file()))
        self.on_window("beforeprint", lambda: self.loop.send(ShowAllRows()))
        self.on_leaving(self.ask_about_unsaved_rules)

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
            events.ask_before_leaving(event)
