"""The button that makes a backup, and what is said about it."""

from peluang_site.views.controls import button
from peluang_site.views.language import _, date_text, listed
from peluang_site.views.markup import Node, h
from peluang_site.widgets.backup.model import Backups, CancelBackup, GoOnWithout, MakeBackup


def download_button(model: Backups, kind: str = "", **attributes: object) -> Node:
    """`kind` is its class."""
    is_gathering = model.making is not None and not model.making.missing
    attributes |= {"aria_busy": "true" if is_gathering else None, "data_once": True, "type": "button"}
    return button(_("Download a backup"), kind, True, sends=MakeBackup("download"), **attributes)


def last_backup(model: Backups) -> Node:
    """When the last one was made."""
    text = _("No backup has been made on this device yet.")
    if model.last_date:
        date = date_text(model.last_date)
        text = _(
            "You last asked for a backup on {date}. Check that you have it: this page cannot tell.", date=date
        )
    return h("p.hint", text, id="last-backup")


def lacks(model: Backups) -> Node:
    """What the backup that was asked for would be without."""
    notice = None
    if model.making and model.making.missing:
        kinds = listed(kind.called for kind in model.making.missing)
        notice = h(
            "div.notice.bad.with-buttons",
            h(
                "p",
                _("This backup would not be whole. The browser has not let us read: {kinds}.", kinds=kinds),
            ),
            button(_("Make it anyway"), id="backup-anyway", data_once=True, sends=GoOnWithout()),
            button(_("Cancel"), id="backup-cancel", sends=CancelBackup()),
        )
    return h("div", notice, id="backup-lacks", role="alert")
