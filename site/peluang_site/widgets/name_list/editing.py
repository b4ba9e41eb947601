"""Edit, the only way in which a saved list's people change; and the marks on them."""

from peluang.errors import InputError, Message
from peluang.lists import editing, steps
from peluang.lists.model import NameList
from peluang.lists.steps import Step
from peluang.names import columns, ranges
from peluang.names.model import Column, Person
from peluang.names.proposal import ONLY_NAMES
from peluang.names.review import Review
from peluang.slicing.work import finish
from peluang.text import clean
from peluang_site.loop.effects import Refuse, Send, Stop, Toast
from peluang_site.loop.requests import Focus, Reveal
from peluang_site.loop.running import Effect, Next
from peluang_site.views.faults import about
from peluang_site.views.language import _
from peluang_site.widgets.name_list import drafting
from peluang_site.widgets.name_list.context import Context
from peluang_site.widgets.name_list.listing import ChangeList, some_names
from peluang_site.widgets.name_list.model import (
    AddSomeone,
    ApplyUpdate,
    Box,
    Draft,
    Edit,
    EditPerson,
    MarkCaptain,
    MarkPresent,
    OfferUndo,
    RemovePerson,
    RevertList,
    SavePerson,
    SettleOldAbsences,
)


def update(box: Box, message: object, context: Context) -> Next[Box]:
    names = context.listing.names
    today = context.world.today
    match message:
        case Edit() | EditPerson() if _has_changes(box, names) and message != EditPerson(""):
            saved, effects = _save_person(box, context)  # Leaving the form must not lose what was typed.
            return saved, [*effects, Send(message)]
        case Edit(False) if box.draft and (box.draft.text.strip() or box.draft.tabs):
            return box, [Reveal("#updating"), Refuse(InputError("Check the list first."))]
        case AddSomeone():
            return box, [Send(Edit(True)), Send(EditPerson(""))]
        case Edit(is_on) if names.typed is None and not context.listing.too_long:
            edited = _with_form(box._replace(is_edited=is_on, draft=None), names, None)
            return edited, [Stop(drafting.JOB), Focus("#names-summary")]
        case EditPerson(person) if box.is_edited:
            return _with_form(box, names, _find(names, person)), [Focus(f"#{name_field(names)}")]
        case SavePerson() if box.is_edited:
            return _save_person(box, context)
        case RemovePerson(person) if box.is_edited and (gone := _find(names, person)):
            return _remove(box, gone, context)
        case ApplyUpdate(only_adding) if box.is_edited:
            return _apply_update(box, only_adding, context)
        case MarkPresent(person, value):
            return box, [
                ChangeList(steps.mark_present([person]) if value else steps.mark_absent({person: today}))
            ]
        case MarkCaptain(person, value):
            return box, [ChangeList(steps.set_captain(person, bool(value)))]
        case SettleOldAbsences(are_here) if old := names.absent_before(today):
            dates = {person.id: names.absent[person.id] for person in old}
            if not are_here:
                return box, [ChangeList(steps.mark_absent(dict.fromkeys(dates, today)))]
            what = Message("marking {names} as here", names=some_names(old))
            return box, _undoably(what, steps.mark_present(dates), steps.mark_absent(dates))
        case RevertList(step):
            return box, [ChangeList(step)]
    return box, []


def form_columns(names: NameList) -> tuple[Column, ...]:
    """The form has a field for each of these."""
    return names.columns or ONLY_NAMES


def name_field(names: NameList) -> str:
    """The id of the form's field for the name."""
    roles = [column.role.value for column in form_columns(names)]
    return f"cell-{roles.index('name') if 'name' in roles else 0}"


def _find(names: NameList, person_id: str) -> Person | None:
    return next((person for person in names.people if person.id == person_id), None)


def _undoably(what: Message, step: Step, back: Step, field: str = "") -> list[Effect]:
    return [ChangeList(step, field), Send(OfferUndo(what, RevertList(back)))]


def _with_form(box: Box, names: NameList, person: Person | None) -> Box:
    cells = columns.cells_of(person, form_columns(names)) if person else {}
    fields = box.fields
    for at, column in enumerate(form_columns(names)):
        fields = fields.put(f"cell-{at}", cells.get(column.key, ""))
    return box._replace(person=person.id if person else "", fields=fields)


def _has_changes(box: Box, names: NameList) -> bool:
    as_it_was = _with_form(box, names, _find(names, box.person))
    fields = [f"cell-{at}" for at in range(len(form_columns(names)))]
    return box.is_edited and any(
        clean(box.fields.text(each)) != as_it_was.fields.text(each) for each in fields
    )


def _save_person(box: Box, context: Context) -> Next[Box]:
    names = context.listing.names
    field = name_field(names)
    typed = {
        column.key: clean(box.fields.text(f"cell-{at}")) for at, column in enumerate(form_columns(names))
    }
    cells = {key: cell for key, cell in typed.items() if cell}
    before = _find(names, box.person)
    with about(field):
        person = columns.person(before.id if before else context.new_id_prefix(), cells, form_columns(names))
        if not person:
            raise InputError("Give it a name first.")
        if not names.columns:
            person = person._replace(cells={})
        if before:
            what = Message("changing {name}", name=before.name)
            effects = _undoably(what, editing.change(person), editing.change(before), field)
            effects.append(Focus(f"[id='edit-{person.id}']"))
        else:
            most = context.options.most_names
            added = finish(ranges.spelt_out([person], most)) if context.options.counts_ranges else [person]
            back = editing.remove({each.id for each in added})
            what = Message("adding {names}", names=person.name)
            effects = _undoably(what, editing.add(added, most), back, field)
            effects += [Toast(_("Added {name}.", name=person.name)), Focus(f"#{field}")]
    return _with_form(box, names, None), effects


def _remove(box: Box, gone: Person, context: Context) -> Next[Box]:
    names = context.listing.names
    following = names.people[names.people.index(gone) + 1 :]
    back = editing.add([gone], context.options.most_names, before=following[0].id if following else "")
    effects = _undoably(Message("removing {names}", names=gone.name), editing.remove([gone.id]), back)
    return _with_form(box, names, None) if box.person == gone.id else box, effects


def _apply_update(box: Box, only_adding: bool, context: Context) -> Next[Box]:
    names = context.listing.names
    match box.draft:
        case Draft(review=Review() as review, people=list(pasted), is_reading=False) if pasted:
            joining = editing.compare_update(names.people, pasted).joining
            if only_adding:
                what = Message("adding {names}", names=some_names(joining))
                step = editing.add(joining, context.options.most_names)
                back = editing.remove({person.id for person in joining})
            else:
                what = Message("updating the list")
                step, back = editing.update(pasted, review.kept_columns), editing.restore(names)
            done = box._replace(draft=None, is_edited=False, fields=box.fields.put("updating", ""))
            return done, [*_undoably(what, step, back, "names"), Focus("#names-summary")]
    return box, []
