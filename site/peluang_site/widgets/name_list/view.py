"""The list box: a field for plain lines, or the people of a list that is no longer text."""

from peluang.lists.model import NameList
from peluang.names import entries, lines, ranges
from peluang.names.model import Person
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.faults import Fault, with_fault
from peluang_site.views.language import _, first_few, ngettext
from peluang_site.views.markup import Child, Node, disclosure, h, icon
from peluang_site.widgets.name_list import people_view, review_view
from peluang_site.widgets.name_list.choosing import title_field
from peluang_site.widgets.name_list.listing import Listing
from peluang_site.widgets.name_list.model import (
    AddSomeone,
    Box,
    ChooseList,
    Clear,
    Delete,
    Edit,
    GoToNames,
    GoToSaving,
    Options,
    Reconsider,
    Save,
    TypedInBox,
    TypedNames,
)

# Only a list of up to this many is searched for namesakes, commas and ranges as it is shown.
MOST_LOOKED_THROUGH = 1000
MOST_NAMED = 12


@remembered
def box(model: Box, listing: Listing, options: Options) -> Node:
    names = listing.names
    is_reviewing = bool(model.draft and model.draft.review)
    content: list[Child]
    if model.is_edited:
        updating = [_field(model, listing), _file_row(None), review_view.review(model, names, options)]
        content = [
            _heading(names, options, button(_("Done"), id="edit-done", data_once=True, sends=Edit(False))),
            people_view.editor(model, names),
            _fold(model, "updating", _("Update from a new paste"), h("div.stack", updating)),
        ]
    elif names.typed is None:
        edit = button(
            _("Edit"), id="edit-list", data_once=True, hidden=bool(listing.too_long), sends=Edit(True)
        )
        shown = first_few([person.label for person in names.people[: MOST_NAMED + 1]], MOST_NAMED)
        add = button(
            _("Add"), id="add-someone", data_once=True, hidden=bool(listing.too_long), sends=AddSomeone()
        )
        people = h(
            "div", _heading(names, options, [add, edit]), h("p.hint", shown, id="some-names"), id="people"
        )
        content = [people, _field(model, listing), _file_row(None)]
    else:
        summary = None if model.draft and not model.draft.is_reading else _summary(names, options)
        offers = None if model.draft else _offers(names.people)
        content = [_field(model, listing), _file_row(summary), offers]
    if not model.is_edited:
        content.append(review_view.review(model, names, options))
    unread = _("Some saved data is damaged or comes from a newer version. It has been left as it is.")
    whole = h(
        "div.stack",
        _menu(listing),
        content,
        None
        if is_reviewing or model.is_edited or listing.too_long
        else _marks_and_saving(model, listing, options),
        h("p.notice", unread, id="unread-lists") if listing.has_unread else None,
        id="list-box",
    )
    error = model.draft.error if model.draft else listing.too_long
    return with_fault([whole], Fault("names", error) if error else None)[0]


def next_step(listing: Listing, has_something_to_keep: bool = False) -> Node:
    """What to do about the list, for a place beside the result. On a phone the box is below the screen."""
    content: list[Node] = []
    if listing.is_example or not listing.names.people:
        label = [icon("pencil"), _("Enter your own names")]
        content = [button(label, "", id="go-to-names", sends=GoToNames())]
    elif has_something_to_keep and not listing.key:
        said = h("p", _("This is lost when you close the tab, unless you save the list of names."))
        save = button(_("Save the list"), id="go-to-saving", sends=GoToSaving())
        content = [h("div.notice.with-buttons", said, save)]
    return h("div.stack.setup", content, id="next-step", hidden=not content)


def _fold(model: Box, field: str, summary: str, *content: Child) -> Node:
    is_open = model.fields.is_on(field)
    return disclosure(summary, content, kind="options", open=is_open, id=field, sends=TypedInBox(field))


def _menu(listing: Listing) -> Node | None:
    if not listing.titles:
        return None
    by_title = sorted(listing.titles.items(), key=lambda saved: saved[1].casefold())
    choices = {"": _("A new list")} | dict(by_title)
    menu = controls.select(_("Saved lists"), choices, listing.key, id="saved-lists", sends=ChooseList())
    return h("div", menu, id="saved-row")


def _field(model: Box, listing: Listing) -> Node:
    typed = listing.names.typed
    label = _("Names, one on each line")
    if model.is_edited:
        label = _("Paste the list as it is now")
    elif typed is None:
        label = _("Or type or paste other names, as a separate list")
    text = model.draft.text if model.draft else typed or ""
    field = controls.text_area("names", label, text, 2 if typed is None else 5, sends=TypedNames())
    return h("div", field, id="names-field")


def _file_row(summary: Node | None) -> Node:
    picker = h("input", id="names-file", type="file", aria_describedby="names-file-error")
    clear = button(_("Clear"), id="clear-names", data_once=True, sends=Clear()) if summary else None
    actions = h("div.actions", summary, h("label.button.upload.small", _("Open a file"), picker), clear)
    return h("div", actions, controls.error_line("names-file-error"), id="under-names")


def _heading(names: NameList, options: Options, action: Child) -> Node:
    return h("div.actions", _summary(names, options), action, id="list-heading")


@remembered
def _repeated(people: tuple[Person, ...]) -> list[str]:
    return (
        entries.duplicates([person.label for person in people]) if len(people) <= MOST_LOOKED_THROUGH else []
    )


def _summary(names: NameList, options: Options) -> Node:
    """How many there are, who is not taking part, and any namesakes."""
    parts = [ngettext("{count} name", "{count} names", len(names.people))]
    if absent := len(names.people) - len(names.present):
        parts.append(_("{count} absent", count=absent))
    if options.removals and (removed := len(names.present) - len(names.still_in)):
        parts.append(_("{count} removed", count=removed))
    if options.weights and (weighted := sum(person.weight != "1" for person in names.people)):
        parts.append(_("{count} with a weight", count=weighted))
    if repeated := _repeated(names.people):
        parts.append(_("listed more than once: {names}", names=first_few(repeated)))
    return h("p.hint", " · ".join(parts), id="names-summary", role="status", tabindex=-1)


@remembered
def _offers(people: tuple[Person, ...]) -> Node | None:
    """Other ways to read the typed lines. Until one is tapped, each line is one entry."""
    names = [person.name for person in people[:MOST_LOOKED_THROUGH]]
    offers = []
    if any(map(ranges.read, names)):
        offers.append(
            button(_("Count every number in the range"), id="as-ranges", sends=Reconsider("ranges"))
        )
    if any(lines.COMMAS.search(name) and len(lines.between_commas(name)) > 1 for name in names):
        offers.append(button(_("Commas separate names"), id="as-people", sends=Reconsider("people")))
        offers.append(button(_("Commas separate columns"), id="as-columns", sends=Reconsider("columns")))
    if 2 * sum(": " in name for name in names) > len(names) > 1:
        offers.append(button(_("Colons separate columns"), id="at-colons", sends=Reconsider("colons")))
    if not offers:
        return None
    return h("div", h("p.hint", _("Each line counts as one entry. Or:")), h("div.chips", offers), id="offers")


def _marks_and_saving(model: Box, listing: Listing, options: Options) -> Node:
    title = title_field(model, listing.names)
    form = [
        controls.text_field(
            "list-name", _("Name of the list"), title, maxlength=60, sends=TypedInBox("list-name")
        ),
        h(
            "div.actions",
            button(
                _("Rename") if listing.key else _("Save"), "", id="save-list", data_once=True, sends=Save()
            ),
            button(_("Delete this list"), "", id="delete-list", hidden=not listing.key, sends=Delete()),
        ),
    ]
    summary = _("Rename or delete this list") if listing.key else _("Save this list on this device")
    return h(
        "div",
        people_view.attendance(model, listing.names, options) if options.absences else None,
        _fold(model, "saving", summary, form),
        h("p.notice" if listing.kept == "failing" else "p.hint", _how_it_is_kept(listing), id="list-kept"),
        h("div", controls.may_be_erased(), id="list-at-risk") if listing.key else None,
        id="list-marks",
    )


def _how_it_is_kept(listing: Listing) -> str:
    return {
        "visit": _("This list is kept until you reload or leave the site."),
        "tab": _("This list is kept until you close this tab."),
        "saving": _("Saving…"),
        "saved": _("Saved on this device as “{name}”, with every change.", name=listing.names.title),
        "failing": _(
            "This browser’s storage is blocked or full, so changes to this list are not being saved."
        ),
    }[listing.kept]
