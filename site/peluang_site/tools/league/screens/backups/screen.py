"""Backing up every league, and restoring copies from a backup."""

import json
from contextlib import suppress

from peluang import InputError, records, text
from peluang.league import formats
from peluang.league.model import League
from peluang.stores import UnavailableError
from peluang_site.browser import clock, dom, fields, files, storage
from peluang_site.tools.league import view
from peluang_site.tools.league.screens.base import Screen
from peluang_site.views.language import _, date_text
from peluang_site.views.markup import Node, h

DATE_KEY = "backup"
DATE_VERSION = 1


class BackupsScreen(Screen):
    """The card below the shelf and the standings."""

    def listen(self) -> None:
        self.offered: list[League] = []
        self.page.on_click("[data-backup]", self.back_up)
        self.page.on("change", "#restore-file", lambda _field: self.page.run("restore", self.preview()))
        self.page.on_click("#restore", self.restore)
        self.page.on_click("#restore-cancel", lambda: self.offer([]))

    def show(self) -> None:
        library = self.workspace.library
        dom.set_text("#last-backup", _last_backup_in_words())
        dom.enable("#backup", bool(library.leagues or library.unread))

    def back_up(self) -> None:
        library = self.workspace.library
        backup = formats.backup([held.league for held in library.leagues.values()], library.unread)
        files.download(f"peluang-backup-{clock.today()}.json", backup, "application/json")
        with suppress(UnavailableError):
            storage.DEVICE.write(DATE_KEY, json.dumps({"version": DATE_VERSION, "date": clock.today()}))
        dom.hide("#backup-offer")
        self.show()

    async def preview(self) -> None:
        self.offer([])
        with fields.about("#restore-file"):
            content = await files.read_picked("#restore-file", formats.MAX_BACKUP_BYTES)
            leagues = await self.workspace.with_progress(formats.read_backup(text.decode(content)))
            if not leagues:
                raise InputError("This backup holds no league that can be read.")
        self.offer(leagues)
        dom.focus("#restore")

    def offer(self, leagues: list[League]) -> None:
        self.offered = leagues
        dom.show("#restoring", bool(leagues))
        dom.fill("#restoring ul", map(_offered_row, leagues))

    def restore(self) -> None:
        taken = {held.league.name for held in self.workspace.library.leagues.values()}
        for league in self.offered:
            if league.name in taken:
                league = league._replace(name=_("{name} (copy)", name=league.name))
            self.workspace.state.add(league)
        self.offer([])
        dom.toast(_("Restored."))
        self.workspace.go("shelf")


def _last_backup_in_words() -> str:
    try:
        record = records.load(storage.DEVICE.read(DATE_KEY) or "", DATE_VERSION)
        return _("Last backup: {date}.", date=date_text(records.field(record, "date", str)))
    except (UnavailableError, ValueError, IndexError):
        return _("No backup has been made yet.")


def _offered_row(league: League) -> Node:
    return h("li", h("span", h("strong", league.name), h("span.hint", view.size(league))))
