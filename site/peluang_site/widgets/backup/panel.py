"""The buttons that make a backup, and the preview that restores one."""

import asyncio
import gc
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from peluang import InputError
from peluang.slicing import slices
from peluang.storage import backups, records
from peluang.storage.backups import Backup
from peluang.storage.signals import Signal
from peluang.storage.stores import UnavailableError
from peluang_site.browser import clipboard, clock, dom, events, fields, files, storage
from peluang_site.browser.page import Page
from peluang_site.loop.running import MOST_SECONDS_TO_LOAD
from peluang_site.views.language import _, date_text, say
from peluang_site.views.markup import h
from peluang_site.widgets.backup import view
from peluang_site.widgets.backup.device import Device, replace_wallet

DATE_KEY = "backup"
DATE_VERSION = 1
MOST_LISTED = 100


class BackupPanel:
    """A page cannot tell whether a download arrived, so it never says that one did."""

    def __init__(self, page: Page) -> None:
        self.device = Device(page.visit)
        self.handed_over = Signal()
        self.restored = Signal()
        self.offered: Backup | None = None
        self.has_additions = False
        page.on_click("[data-backup]", lambda: self.hand_over(_download))
        page.on_click("#share-backup", lambda: self.hand_over(clipboard.share_file))
        page.on_click("#copy-backup", lambda: self.hand_over(lambda _name, text: clipboard.copy(text)))
        page.on("change", "#restore-file", lambda _field: page.run("restore", self.preview_file()))
        page.on_click("#read-backup-text", lambda: page.run("restore", self.preview_text()))
        page.on("change", "#restore-wallet", lambda _tick: self.enable_restore())
        page.on_click("#restore", lambda: events.spawn(self.restore()))
        page.on_click("#restore-cancel", self.withdraw)
        dom.show("#share-backup", clipboard.can_share_files())
        dom.set_text("#last-backup", _last_backup_in_words())

    def hand_over(self, give: Callable[[str, str], None]) -> None:
        give(f"peluang-backup-{clock.today()}", self.device.backup_text())
        with suppress(UnavailableError):
            storage.DEVICE.write(DATE_KEY, json.dumps({"version": DATE_VERSION, "date": clock.today()}))
        dom.set_text("#last-backup", _last_backup_in_words())
        self.handed_over.send()

    async def preview_file(self) -> None:
        self.withdraw()
        with fields.about("#restore-file"):
            await self.preview(await files.read_picked("#restore-file", backups.MAX_BYTES))

    async def preview_text(self) -> None:
        self.withdraw()
        with fields.about("#backup-text"):
            text = fields.text("#backup-text").strip()
            if not text:
                raise InputError("Paste the backup’s text first.")
            await self.preview(text.encode(errors="replace"))

    async def preview(self, content: bytes) -> None:
        dom.toast(_("Reading…"))
        await slices.pause()
        try:
            with _unseen_by_the_collector():
                backup = await slices.finish(backups.read(content))
            await asyncio.wait([events.spawn(self.device.load())], timeout=MOST_SECONDS_TO_LOAD)
            lacking = await self.device.lacks(backup)
        finally:
            dom.fill("#toast")
        if backup.is_empty:
            raise InputError("This backup holds nothing that can be read.")
        self.offer(backup, lacking)

    def withdraw(self) -> None:
        """Take away the last preview, or its error."""
        self.offered = None
        dom.hide("#restoring")
        fields.clear_error("#restore-file")
        fields.clear_error("#backup-text")

    def offer(self, backup: Backup, lacking: Backup) -> None:
        self.offered = backup
        self.has_additions = bool(lacking.size)
        dom.show("#restoring")
        wallets_here = self.device.holds().wallets
        has_other_wallet = backup.wallets not in ([], wallets_here)
        has_news = self.has_additions or has_other_wallet
        dom.set_text("#restoring-count", _what_is_new(lacking.size, backup.size, has_other_wallet))
        dom.fill("#restoring ul", map(view.offered_row, view.things(lacking)[:MOST_LISTED]))
        dom.show("#restoring-wallet", has_other_wallet)
        dom.find("#restore-wallet").checked = has_other_wallet and not wallets_here
        for wallet in backup.wallets:
            dom.set_text(
                "#restoring-wallet span", _("Replace my Plinko coins with its {count}", count=wallet.balance)
            )
        notices = [h("p.notice", say(message)) for message in lacking.unread[:MOST_LISTED]]
        if notices:
            notices.append(h("p.hint", _("Keep the file: it still holds what could not be restored.")))
        dom.fill("#not-restored", notices)
        dom.show("#restore", has_news)
        self.enable_restore()
        dom.set_text("#restore-cancel", _("Cancel") if has_news else _("Close"))
        dom.focus("#restore" if has_news else "#restore-cancel")

    def enable_restore(self) -> None:
        dom.enable("#restore", self.has_additions or fields.ticked("#restore-wallet"))

    async def restore(self) -> None:
        """Add what is offered, and say that it is restored only once the stores have it all."""
        backup, with_wallet = self.offered, fields.ticked("#restore-wallet")
        if not backup:
            return
        self.withdraw()
        dom.toast(_("Saving…"))
        is_stored = False
        try:
            with suppress(UnavailableError):
                self.device.add(await self.device.lacks(backup))  # Another tab may have added some.
                if with_wallet:
                    await replace_wallet(backup.wallets[0])
                is_stored = await self.device.save()
        finally:
            self.restored.send()
        if not is_stored:
            raise InputError("This browser would not store it. Its storage may be blocked or full.")
        dom.toast(_("Restored."))


def _what_is_new(new: int, in_all: int, has_other_wallet: bool) -> str:
    if new:
        return _("New here: {new} of {all}. Nothing is overwritten.", new=new, all=in_all)
    if has_other_wallet:
        return _("This backup differs only in its Plinko coins.")
    return _("This backup has nothing to add here.")


def _download(name: str, text: str) -> None:
    files.download(f"{name}.json", text, "application/json")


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
        date = date_text(records.field(record, "date", str))
    except (UnavailableError, ValueError, IndexError):
        return _("No backup has been made on this device yet.")
    return _(
        "You last asked for a backup on {date}. Check that you have it: this page cannot tell.", date=date
    )
