"""The groups so far, and the names to tap for another."""

from collections.abc import Mapping, Sequence

from peluang.names.model import Column, Role
from peluang_site.views import controls
from peluang_site.views.controls import button, tick
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _, listed
from peluang_site.views.markup import Child, h
from peluang_site.widgets.grouping import model
from peluang_site.widgets.grouping.model import COLUMN, DropGroup, MakeGroup, TickForGroup


def view(fields: Fields, labels: Mapping[str, str], columns: Sequence[Column], make: str) -> list[Child]:
    """`labels` has everyone's name by their id, and `make` is what the button says."""
    groups = model.tapped(fields, labels)
    taken = {person for group in groups for person in group}
    ticked = model.ticked(fields)
    chips = [
        h("li", tick(name, person in ticked, sends=TickForGroup(person)))
        for person, name in labels.items()
        if person not in taken
    ]
    rows = []
    for group in groups:
        names = listed(labels[person] for person in group)
        drop = button("✕", "bare", aria_label=_("Remove {name}", name=names), sends=DropGroup(group[0]))
        rows.append(h("li", h("span", names), drop))
    return [
        _column_choice(fields, columns),
        h("ul.chips.picks", chips, id="group-people"),
        h(
            "div.actions",
            button(make, "", id="make-group", aria_describedby="group-error", sends=MakeGroup()),
        ),
        controls.error_line("group-error"),
        h("ul.entries", rows, id="group-list"),
    ]


def _column_choice(fields: Fields, columns: Sequence[Column]) -> Child:
    choices = {
        column.key: column.heading or column.example for column in columns if column.role is Role.OTHER
    }
    if not choices:
        return None
    label = _("Those who have the same")
    return controls.select(label, {"": "–", **choices}, fields.text(COLUMN), id=COLUMN, sends=Typed(COLUMN))
