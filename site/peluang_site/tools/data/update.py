"""What each message does to Your data."""

from peluang import InputError
from peluang.storage.restoring import Action
from peluang_site.loop.effects import Refuse, Stop, Toast
from peluang_site.loop.messages import Opened, StorageChanged
from peluang_site.loop.requests import Confirm, Focus
from peluang_site.loop.running import Effect, Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.data import view
from peluang_site.tools.data.effects import READING, CarryOut, ReadBackup, Remove, TakeFromBin
from peluang_site.tools.data.model import (
    AskToRemove,
    BringBack,
    CanShare,
    Choose,
    Data,
    FilePicked,
    NotRead,
    Offer,
    Planned,
    Reading,
    ReadText,
    RemoveForGood,
    Restore,
    Restored,
    Withdraw,
)
from peluang_site.views.faults import about
from peluang_site.views.fields import Typed
from peluang_site.views.language import _
from peluang_site.widgets.backup import update as backing_up
from peluang_site.widgets.backup.model import BackupMessage
from peluang_site.widgets.kept.inventory import FollowDevice, Item, StockTaken, TakeStock


def update(model: Data, message: object, world: World) -> Next[Data]:
    if isinstance(message, BackupMessage):
        backups, effects = backing_up.update(model.backups, message, world)
        return model._replace(backups=backups), effects
    match message:
        case Opened() | StorageChanged():
            return model, [TakeStock(), backing_up.READ_DATE]
        case StockTaken(inventory):
            return model._replace(inventory=inventory), []
        case CanShare():
            return model._replace(can_share=True), []
        case Typed(field, value):
            return model._replace(fields=model.fields.put(field, value)), []
        case BringBack(kind, key) if item := _deleted(model, kind, key):
            return model, [TakeFromBin(item)]
        case AskToRemove(kind, key) if item := _deleted(model, kind, key):
            name = item.kind.title(item.kept.thing)
            question = _("Delete “{name}” from this device? This cannot be undone.", name=name)
            return model, [Confirm(question, RemoveForGood(kind, key))]
        case RemoveForGood(kind, key) if item := _deleted(model, kind, key):
            return model, [Remove(item)]
    return _restore(model, message)


def _deleted(model: Data, kind: str, key: str) -> Item | None:
    for item in model.inventory.deleted if model.inventory else ():
        if (item.kind.name, item.kept.key) == (kind, key):
            return item
    return None


def _restore(model: Data, message: object) -> Next[Data]:
    match model.restoring, message:
        case Offer(is_restoring=True) as offer, Restored(left, error):
            if error:
                failed = offer._replace(steps=left, is_restoring=False, has_failed=True)
                return model._replace(restoring=failed), [TakeStock(), Refuse(error)]
            return model._replace(restoring=None), [TakeStock(), Toast(_("Restored.")), Focus("#kept-title")]
        case Offer(is_restoring=True), _other:
            return model, []
        case _phase, FilePicked(content):
            return model._replace(restoring=Reading("restore-file")), [ReadBackup(content)]
        case _phase, ReadText():
            text = model.fields.text("backup-text").strip()
            with about("backup-text"):
                if not text:
                    raise InputError("Paste the backup’s text first.")
            return model._replace(restoring=Reading("backup-text")), [
                ReadBackup(text.encode(errors="replace"))
            ]
        case phase, NotRead(error):
            field = phase.field if isinstance(phase, Reading) else "restore-file"
            return model._replace(restoring=None), [Refuse(error, field)]
        case Reading(), Planned(backup, steps):
            has_news = any(step.action is not Action.NOTHING for step in steps)
            focus: Effect = Focus("#restore" if has_news else "#restore-cancel")
            return model._replace(restoring=Offer(backup, steps)), [focus]
        case Offer() as offer, Choose(name, value):
            chosen = offer.chosen | {name} if value else offer.chosen - {name}
            return model._replace(restoring=offer._replace(chosen=chosen)), []
        case Offer() as offer, Restore():
            restoring = offer._replace(is_restoring=True, has_failed=False)
            return model._replace(restoring=restoring), [CarryOut(offer.backup, offer.chosen)]
        case _phase, Withdraw():
            return model._replace(restoring=None), [Stop(READING)]
    return model, []


PROGRAM = Program(Data(), update, view.view, start=[FollowDevice()])
