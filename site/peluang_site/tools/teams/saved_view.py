"""The results that a list keeps by name: its teams, its rotas or its seating plans."""

from collections.abc import Sequence

from peluang.lists.model import Split
from peluang.seats.model import Seating
from peluang_site.tools.teams.model import Forget, OpenSaved, PrintResult, Remember, Retitle, Use
from peluang_site.views import controls
from peluang_site.views.controls import button
from peluang_site.views.language import _, date_text
from peluang_site.views.markup import Child, Node, disclosure, h
from peluang_site.widgets.share.view import share_button

LONGEST_TITLE = 60
Result = Split | Seating


def save_button(is_saved: bool, element: str = "use", kind: str = "") -> Node:
    """The button that saves the result on show."""
    label = _("✓ Saved") if is_saved else _("Save")
    return button(label, kind, not is_saved, id=element, data_once=True, sends=Use())


def actions(shown: Result, is_saved: bool, *more: Child) -> list[Child]:
    """The buttons under a result, and the field for its name once it is saved."""
    printing = controls.square(_("Print"), "print", id="print", sends=PrintResult())
    name = controls.text_field(
        "result-name", _("Name of this result"), shown.title, maxlength=LONGEST_TITLE, sends=Retitle()
    )
    return [
        h("div.actions.even", save_button(is_saved), share_button("share-result"), printing, more),
        name if is_saved else None,
    ]


def shelf(saved: Sequence[Result], forgotten: Sequence[Result], shown: str) -> Node:
    """The saved results, newest first. `shown` is the id of the one on show."""
    rows = []
    for result in reversed(saved):
        pressed = "true" if result.id == shown else "false"
        opening = button(_words(result), "saved-result", aria_pressed=pressed, sends=OpenSaved(result.id))
        rows.append(h("li", opening, delete_button(_name(result), Forget(result.id))))
    deleted = []
    for result in reversed(forgotten):
        label = f"{_('Restore')}: {_name(result)}"
        restore = button(_("Restore"), data_once=True, aria_label=label, sends=Remember(result.id))
        deleted.append(h("li", h("span", _words(result)), restore))
    return h(
        "section.card",
        h("h2.label", _("Saved results")),
        h("ul.entries", rows, id="saved-results"),
        disclosure(_("Recently deleted"), h("ul.entries", deleted), id="forgotten") if deleted else None,
        id="saved",
        hidden=not rows and not deleted,
    )


def delete_button(what: str, message: object) -> Node:
    """The next row's button takes this one's place, so `data-once` keeps a double tap off it."""
    return button("✕", "bare", aria_label=f"{_('Delete')}: {what}", data_once=True, sends=message)


def _name(result: Result) -> str:
    return result.title.strip() or date_text(result.date)


def _words(result: Result) -> list[Node]:
    date = [h("span.hint", date_text(result.date))] if result.title.strip() else []
    return [h("strong", _name(result)), *date]
