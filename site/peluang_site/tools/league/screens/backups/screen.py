"""Backing up every league, and restoring copies from a backup."""

import json
from contextlib import suppress

from peluang import InputError, records, text
from peluang.league import formats
from peluang.league.model import League
from peluang_site.browser import clock, dom, fields, files, sharing, storage
from peluang_site.tools.league import view
from peluang_site.tools.league.library import library
from peluang_site.tools.league.screens.base import Screen
from peluang_site.views.language import _, date_text
from peluang_site.views.markup import h

KEY = "backup"
VERSION = 1


class Backups(Screen):
    def listen(self) -> None:
        self.found: list[League] = []
        self.page.on_click("[data-backup]", self.back_up)
        self.page.on("change", "#restore-file", lambda _event: self.page.run("restore", self.preview()))
        self.page.on_click("#restore", self.restore)
        self.page.on_click("#restore-cancel", lambda: self.offer([]))

    def draw(self) -> None:
        said = _("No backup has been made yet.")
        with suppress(storage.UnavailableError, InputError, ValueError, IndexError):
            said = _(
                "Last backup: {date}.",
                date=date_text(records.field(records.load(storage.read(KEY) or "", VERSION), "date", str)),
            )
        dom.set_text("#last-backup", said)
        dom.enable("#backup", bool(library().books or library().unread))

    def back_up(self) -> None:
        leagues = [book.league for book in library().books.values()]
        sharing.download(
            f"peluang-backup-{clock.today()}.json",
            formats.backup(leagues, library().unread),
            "application/json",
        )
        with suppress(storage.UnavailableError):
            storage.write(KEY, json.dumps({"version": VERSION, "date": clock.today()}))
        dom.show("#backup-offer", False)
        self.draw()

    async def preview(self) -> None:
        self.offer([])
        with fields.about("#restore-file"):
            _name, data = await files.picked("#restore-file", formats.MAX_BACKUP_BYTES)
            leagues = await self.page.busy(formats.read_backup(text.decode(data)))
            if not leagues:
                raise InputError("This backup holds no league that can be read.")
        self.offer(leagues)
        dom.focus("#restore")

    def offer(self, leagues: list[League]) -> None:
        self.found = leagues
        dom.show("#restoring", bool(leagues))
        dom.fill(
            "#restoring ul",
            (h("li", h("span", h("strong", each.name), h("span.hint", view.size(each)))) for each in leagues),
        )

    def restore(self) -> None:
        taken = {book.league.name for book in library().books.values()}
        for league in self.found:
            library().add(
                league._replace(name=_("{name} (copy)", name=league.name)) if league.name in taken else league
            )
        self.offer([])
        dom.toast(_("Restored."))
        self.page.go("shelf")
