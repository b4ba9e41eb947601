"""A list's people: who is here, and the form and the rows of Edit."""

from functools import lru_cache

from peluang.lists.model import NameList
from peluang.names import entries
from peluang.names.model import Column, Person, Role
from peluang.text import shortened
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, tick
from peluang_site.views.language import _, date_text, first_few
from peluang_site.views.markup import Child, Node, disclosure, h
from peluang_site.widgets.name_list.editing import form_columns
from peluang_site.widgets.name_list.model import (
    Box,
    EditPerson,
    MarkCaptain,
    MarkPresent,
    Options,
    RemovePerson,
    SavePerson,
    SettleOldAbsences,
    TypedInBox,
)

# A longer list gets a field to find a name with, and shows no more than this many at a time.
MOST_LISTED = 100

labels = remembered(entries.distinct_labels)


def _listed(model: Box, names: NameList) -> tuple[list[Person], Child]:
    """The people to show, and for a long list the field that narrows them down."""
    if len(names.people) <= MOST_LISTED:
        return list(names.people), None
    sought = model.fields.text("find-name")
    found = [person for person in names.people if sought.strip().casefold() in person.label.casefold()]
    field = controls.text_field("find-name", _("Find a name"), sought, sends=TypedInBox("find-name"))
    shown = _("Showing {shown} of {count}.", shown=min(len(found), MOST_LISTED), count=len(names.people))
    return found[:MOST_LISTED], [field, h("p.hint", shown)]


def attendance(model: Box, names: NameList, options: Options) -> Node:
    """The roll call. Its rows are made only while it is unfolded."""
    is_open = model.fields.is_on("attendance")
    people, finder = _listed(model, names) if is_open else ([], None)
    rows = []
    for person in people:
        label = labels(names.people)[person.id]
        here = _here(person.id, label, person.id not in names.absent)
        captain = _captain(person.id, label, _("Captain"), person.id in names.captains)
        rows.append(h("li", here, captain if options.captains else None))
    summary = _("Who is here, and captains") if options.captains else _("Who is here")
    content = [finder, h("ul.roll-call", rows)]
    return disclosure(summary, content, open=is_open, id="attendance", sends=TypedInBox("attendance"))


@lru_cache(4 * MOST_LISTED)  # A tick changes one row.
def _here(person: str, label: str, is_here: bool) -> Node:
    return tick(h("span", label), is_here, id=f"present-{person}", sends=MarkPresent(person))


@lru_cache(4 * MOST_LISTED)
def _captain(person: str, label: str, word: str, is_captain: bool) -> Node:
    return tick(
        word, is_captain, id=f"captain-{person}", aria_label=f"{word}: {label}", sends=MarkCaptain(person)
    )


def old_absences(names: NameList, today: str) -> str:
    """Who is still marked absent from an earlier day, if anyone is."""
    people = names.absent_before(today) if names.absent else []
    if not people:
        return ""
    latest = max(names.absent[person.id] for person in people)
    absent = first_few([person.label for person in people])
    return _("Still marked absent from {date}: {names}.", date=date_text(latest), names=absent)


def absences_notice(names: NameList, today: str) -> Node | None:
    """The offer to clear those absences."""
    said = old_absences(names, today)
    if not said:
        return None
    return h(
        "div.notice.with-buttons",
        h("p", said),
        button(_("They are here today"), id="everyone-here", data_once=True, sends=SettleOldAbsences(True)),
        button(_("Still absent"), id="still-absent", data_once=True, sends=SettleOldAbsences(False)),
        id="old-absences",
    )


def editor(model: Box, names: NameList) -> Node:
    """A row for each person. The form takes the place of the row that is being changed, or comes last."""
    people, finder = _listed(model, names)
    rows = []
    for person in people:
        if person.id == model.person:
            rows.append(h("li", _form(model, names, is_new=False)))
        else:
            rows.append(_row(person, labels(names.people)[person.id], names))
    is_changing = any(person.id == model.person for person in people)
    adding = None if is_changing else _form(model, names, is_new=True)
    hint = h("p.hint", _("Tap a name to change it."))
    return h("div.stack", hint, finder, h("ul.entries", rows, id="edit-people"), adding, id="editor")


def _row(person: Person, label: str, names: NameList) -> Node:
    others = [person.cells.get(column.key, "") for column in names.columns if column.role != Role.NAME]
    details = shortened(" · ".join(filter(None, others)) or person.written.removeprefix(person.name), 60)
    name = [h("span", label), h("span.hint", details) if details else None]
    return h(
        "li",
        button(name, "edit-person", id=f"edit-{person.id}", sends=EditPerson(person.id)),
        button(
            "✕", "bare", aria_label=f"{_('Remove')}: {label}", data_once=True, sends=RemovePerson(person.id)
        ),
    )


def _field_label(column: Column) -> str:
    if column.heading:
        return shortened(column.heading, 24)
    return _("Name") if column.role == Role.NAME else f"{shortened(column.example, 16)}, …"


def _form(model: Box, names: NameList, is_new: bool) -> Node:
    fields = []
    for at, column in enumerate(form_columns(names)):
        field = f"cell-{at}"
        typed = model.fields.text(field)
        box = controls.text_field(field, _field_label(column), typed, "person-error", sends=TypedInBox(field))
        fields.append(h("div.wide" if column.role == Role.NAME else "div", box))
    save = button(_("Add") if is_new else _("Save"), "", id="save-person", data_once=True, sends=SavePerson())
    cancel = None if is_new else button(_("Cancel"), "", id="cancel-person", sends=EditPerson(""))
    return h(
        "div.stack",
        h("p.label", _("Add someone")) if is_new else None,
        h("div.cells", fields),
        controls.error_line("person-error"),
        h("div.actions", save, cancel),
        id="person-form",
    )
