"""The parts of Your data."""

from collections import Counter
from typing import Any, cast

from peluang.storage.kinds import DAYS_IN_THE_BIN, MILLISECONDS_A_DAY
from peluang.storage.restoring import Action, Step
from peluang_site.loop.kinds import KeptKind
from peluang_site.tools.data.model import (
    AskToRemove,
    BringBack,
    Choose,
    Data,
    Offer,
    Reading,
    ReadText,
    Restore,
    Withdraw,
    name_of,
)
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, date_text, listed, local_time, say
from peluang_site.views.markup import Child, Node, disclosure, h, icon
from peluang_site.widgets.backup import view as backup
from peluang_site.widgets.backup.model import MakeBackup
from peluang_site.widgets.kept import view as kept
from peluang_site.widgets.kept.inventory import Inventory, Item

MOST_LISTED = 100


def view(model: Data) -> list[Node]:
    file = h("input", id="restore-file", type="file", aria_describedby="restore-error")
    buttons = [
        backup.download_button(model.backups, "primary", id="backup"),
        h("label.button.upload", _("Restore from a backup"), file),
    ]
    return [
        h("div.actions", buttons, id="backup-buttons"),
        backup.lacks(model.backups),
        backup.last_backup(model.backups),
        controls.error_line("restore-error"),
        _restoring(model.restoring),
        _without_files(model.fields.text("backup-text"), model.can_share),
        _on_device(model.inventory),
        _bin(model.inventory.deleted if model.inventory else ()),
    ]


@remembered
def _without_files(typed: str, can_share: bool) -> Node:
    why = _(
        "The browsers inside chat apps often drop a download without a word. Send the backup to yourself instead, or copy it into a note."  # noqa: E501
    )
    share = button(
        [icon("share"), _("Share")], "", id="share-backup", hidden=not can_share, sends=MakeBackup("share")
    )
    copy = button([icon("copy"), _("Copy as text")], "", id="copy-backup", sends=MakeBackup("copy"))
    return disclosure(
        _("Without a file: share, copy or paste"),
        h("p.hint", why),
        h("div.actions", share, copy),
        controls.text_area("backup-text", _("To restore from text, paste it here"), typed, rows=2),
        h("div.actions", button(_("Open"), "", id="read-backup-text", sends=ReadText())),
        kind="options",
        id="without-files",
    )


def _restoring(phase: Reading | Offer | None) -> Node:
    content: Child = None
    if isinstance(phase, Reading):
        content = h("p", _("Reading…"), role="status")
    elif phase:
        content = _offer(phase)
    return h("div.example.stack", content, id="restoring", hidden=not phase)


def _offer(offer: Offer) -> list[Node]:
    news = [step for step in offer.steps if step.action is not Action.NOTHING]
    stored = [step for step in news if step.action is not Action.REPLACE or name_of(step) in offer.chosen]
    if offer.has_failed:
        summary = _("These were not stored. Free some space, and try again.")
    elif stored:
        summary = _(
            "New here: {new} of {all}. Nothing on this device is lost.", new=len(stored), all=len(offer.steps)
        )
    elif news:
        summary = _("Only these differ from yours. Tick any that you want in place of yours.")
    elif offer.steps:
        summary = _("This device already has all that is in this backup.")
    else:
        summary = _("This backup holds nothing that can be read.")
    notices = [h("p.notice", say(message)) for message in offer.backup.unread[:MOST_LISTED]]
    if notices:
        notices.append(h("p.hint", _("Keep the file: it still holds what could not be restored.")))
    if offer.backup.missing:
        kinds = listed(cast(KeptKind[Any], kind).called for kind in offer.backup.missing)
        notices.append(h("p.notice", _("This backup was made without: {kinds}.", kinds=kinds)))
    is_free = not offer.is_restoring
    restore = button(
        _("Restore"),
        "primary",
        is_free and bool(stored),
        id="restore",
        aria_busy=None if is_free else "true",
        hidden=not news,
        sends=Restore(),
    )
    cancel = button(_("Cancel") if news else _("Close"), "", is_free, id="restore-cancel", sends=Withdraw())
    return [
        h("p", summary, id="restoring-count"),
        h("ul.entries.things", [_step_row(step, offer) for step in news[:MOST_LISTED]]),
        h("div.stack", notices, id="not-restored"),
        h("div.actions", restore, cancel),
    ]


def _step_row(step: Step, offer: Offer) -> Node:
    """The backup's thing, and what becomes of the device's own."""
    kind = cast(KeptKind[Any], step.kind)
    note = None
    if step.here and step.action is Action.UPDATE:
        note = h("span.hint", _("Brings yours up to date, from: {about}", about=kind.about(step.here.thing)))
    elif step.here and step.action is Action.KEEP_BOTH:
        name = kind.title((step.renamed or step.here).thing)
        about = kind.about(step.here.thing)
        note = h(
            "span.hint",
            _("You will have two: this one, and yours as “{name}” ({about}).", name=name, about=about),
        )
    elif step.action is Action.ADD and step.is_namesake:
        note = h("span.hint", _("Yours of the same name differs, so you will have both."))
    elif step.here:
        label = _(
            "Replace mine ({about}) with this. Mine goes to “Recently deleted”.",
            about=kind.about(step.here.thing),
        )
        note = controls.tick(
            label, name_of(step) in offer.chosen, id=f"choose-{name_of(step)}", sends=Choose(name_of(step))
        )
    return kept.row(kind.tool_of(step.kept.thing), h("div.thing", kept.words(kind, step.kept), note))


@remembered
def _on_device(inventory: Inventory | None) -> Node:
    if inventory is None:
        return h("div", id="on-device")
    rows = []
    for item in inventory.things:
        warning = None if item.is_stored else h("span.warning", _("Not saved: it is only in this tab."))
        rows.append(kept.linked_row(item, "../", warning))
    notices = []
    if inventory.missing:
        kinds = listed(kind.called for kind in inventory.missing)
        notices.append(_("The browser has not let us read: {kinds}.", kinds=kinds))
    if inventory.unread:
        kinds = listed(f"{say(kind.called)} ({count})" for kind, count in Counter(inventory.unread).items())
        notices.append(
            _(
                "Damaged, or from a newer version: {kinds}. These are left as they are, and go into every backup.",  # noqa: E501
                kinds=kinds,
            )
        )
    if not rows and not notices:
        rows.append(h("li", _("Nothing is kept here yet.")))
    return h(
        "div.stack",
        h("ul.entries.things", rows, id="kept"),
        [h("p.notice", text) for text in notices],
        id="on-device",
    )


@remembered
def _bin(deleted: tuple[Item, ...]) -> Node:
    return h(
        "section.card",
        h("h2.label", _("Recently deleted")),
        h("ul.entries.things", [_deleted_row(item) for item in deleted]),
        id="deleted",
        hidden=not deleted,
    )


def _deleted_row(item: Item) -> Node:
    kind, (key, thing, label), _is_stored = item
    name = kind.title(thing)
    last_day = local_time(label.deleted + DAYS_IN_THE_BIN * MILLISECONDS_A_DAY)[:10]
    words = [
        h("strong", name),
        h("span.hint", kind.about(thing)),
        h("span.hint", _("Kept until {date}", date=date_text(last_day))),
    ]
    bring_back = button(
        _("Restore"), data_once=True, aria_label=f"{_('Restore')}: {name}", sends=BringBack(kind.name, key)
    )
    remove_label = _("Delete {name} for good", name=name)
    remove = button(
        "✕", "bare", aria_label=remove_label, title=remove_label, sends=AskToRemove(kind.name, key)
    )
    return kept.row(kind.tool_of(item.kept.thing), h("div.thing", words), bring_back, remove)
