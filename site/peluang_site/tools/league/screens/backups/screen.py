"""Backing up every league, and restoring copies from a backup."""

import gc
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from peluang import InputError, records, slices
from peluang.league import backups
from peluang.league.model import League
from peluang.stores import UnavailableError
from peluang_site.browser import clock, dom, events, fields, files, storage
from peluang_site.tools.league import view
from peluang_site.tools.league.screens.base import Screen
from peluang_site.views.language import _, date_text, say
from peluang_site.views.markup import Node, h

DATE_KEY = "backup"
DATE_VERSION = 1
MOST_LISTED = 100


class BackupsScreen(Screen):
    """The card below the shelf and the standings."""

    def listen(self) -> None:
        self.offered: list[League] = []
        self.page.on_click("[data-backup]", self.back_up)
        self.page.on("change", "#restore-file", lambda _field: self.page.run("restore", self.preview()))
        self.page.on_click("#restore", lambda: events.spawn(self.restore()))
        self.page.on_click("#restore-cancel", lambda: self.offer([]))

    def show(self) -> None:
        leagues = self.workspace.leagues
        dom.set_text("#last-backup", _last_backup_in_words())
        dom.enable("#backup", bool(leagues.all() or leagues.unread))

    def back_up(self) -> None:
        leagues = self.workspace.leagues
        backup = backups.write(list(leagues.all().values()), leagues.unread)
        files.download(f"peluang-backup-{clock.today()}.json", backup, "application/json")
        with suppress(UnavailableError):
            storage.DEVICE.write(DATE_KEY, json.dumps({"version": DATE_VERSION, "date": clock.today()}))
        dom.hide("#backup-offer")
        self.show()

    async def preview(self) -> None:
        self.offer([])
        with fields.about("#restore-file"):
            content = await files.read_picked("#restore-file", backups.MAX_BYTES)
            await slices.pause()
            with _unseen_by_the_collector():
                backup = await self.workspace.with_progress(backups.read(content))
            if not backup.leagues:
                raise InputError("This backup holds no league that can be read.")
        self.offer(backup.leagues)
        notices = [h("p.notice", say(message)) for message in backup.unread[:MOST_LISTED]]
        if notices:
            notices.append(h("p.hint", _("Keep the file: it still holds what could not be restored.")))
        dom.fill("#not-restored", notices)
        dom.focus("#restore")

    def offer(self, leagues: list[League]) -> None:
        self.offered = leagues
        dom.show("#restoring", bool(leagues))
        dom.fill("#restoring ul", map(_offered_row, leagues[:MOST_LISTED]))

    async def restore(self) -> None:
        """Add the offered leagues, and say that they are restored only once the store has them all."""
        offered, leagues = self.offered, self.workspace.leagues
        self.offer([])
        taken = {league.name for league in leagues.all().values()}
        for league in offered:
            if league.name in taken:
                league = league._replace(name=_("{name} (copy)", name=league.name))
            self.workspace.state.add(league)
        dom.toast(_("Saving…"))
        self.workspace.go("shelf")
        await leagues.save()
        if not leagues.failing:
            dom.toast(_("Restored."))


@contextmanager
def _unseen_by_the_collector() -> Iterator[None]:
    """A large backup is a million objects, and each search of them for cycles stalls the page for a second.

    They hold no cycles, so reference counts still free them.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _last_backup_in_words() -> str:
    try:
        record = records.load(storage.DEVICE.read(DATE_KEY) or "", DATE_VERSION)
        return _("Last backup: {date}.", date=date_text(records.field(record, "date", str)))
    except (UnavailableError, ValueError, IndexError):
        return _("No backup has been made yet.")


def _offered_row(league: League) -> Node:
    return h("li", h("span", h("strong", league.name), h("span.hint", view.size(league))))
