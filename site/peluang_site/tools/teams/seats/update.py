"""What each message does to the seats. The keep-apart rules are those of Teams."""

from typing import Any

from peluang import InputError
from peluang.errors import Message
from peluang.lists import seating
from peluang.lists.model import NameList
from peluang.lists.steps import Step
from peluang.seats.model import MOST_PUPILS, Saved, Seat, Seating
from peluang.text.numerals import parse_whole
from peluang_site.loop.effects import Compute, Refuse, Send, Stop, Toast
from peluang_site.loop.requests import Announce, Cue, Print, Reveal
from peluang_site.loop.running import Effect, Next, Program, first_to_answer
from peluang_site.loop.visit import World
from peluang_site.tools.teams import planning
from peluang_site.tools.teams import update as teams
from peluang_site.tools.teams.model import (
    Advance,
    Deal,
    FitIn,
    Forget,
    NotFound,
    OpenSaved,
    PrintResult,
    Remember,
    Retitle,
    Revert,
    SeekNewPartners,
    Shuffle,
    Teams,
    Use,
)
from peluang_site.tools.teams.seats import posting, view
from peluang_site.tools.teams.seats.model import ROOM_FIELDS, Block, Seated, TapSeat, TickInFront
from peluang_site.views.fields import Typed
from peluang_site.views.language import Day, _
from peluang_site.widgets.name_list import holding
from peluang_site.widgets.name_list.listing import ChangeList, ListChanged
from peluang_site.widgets.name_list.model import KeepList, Options
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo


def update(model: Teams, message: object, world: World) -> Next[Teams]:
    return first_to_answer([_arrange, _set_up, _keep, planning.update], model, message, world)


def _arrange(model: Teams, message: object, world: World) -> Next[Teams]:
    names = model.names
    shown = None if model.is_searching else names.seats.shown
    match message:
        case ListChanged(listing) if listing.times_opened != model.listing.times_opened:
            return Teams(listing), [Stop("search")]
        case ListChanged(listing) if listing.names.seats != names.seats:
            return model._replace(picked_seat=None, failure=None), []
        case Advance() if seating.is_saved(names):
            return model, [Toast(_("This result is saved. For a new one, press Shuffle."))]
        case Shuffle() | Advance() if not model.is_searching:
            model.listing._replace(names=names._replace(absent={})).require(1)
            search = Compute("search", seating.shuffle(names, world.today, world.source), Seated, NotFound)
            return model._replace(is_searching=True, failure=None), [search]
        case Seated(plan) if model.is_searching:
            said = Announce(posting.as_text(seating.show(plan)(names))[: teams.LONGEST_ANNOUNCEMENT])
            model = model._replace(is_searching=False)
            return _change(model, Message("the shuffle"), seating.show(plan), Cue(Deal()), said)
        case NotFound(error) if model.is_searching:
            return model._replace(is_searching=False, failure=error), [Reveal("#form-error"), Cue(message)]
        case TapSeat(seat) if not model.is_searching:
            return _tap(model, seat)
        case FitIn() if shown:
            return _change(model, Message("seating the others"), seating.fit_in(shown.id))
        case PrintResult():
            return model._replace(picked_seat=None), [Print()]
        case Undo():
            undos, undoing = stack.take_back(model.undos)
            return model._replace(undos=undos), undoing
        case Revert(step):
            return model, [ChangeList(step)]
    return model, []


def _change(model: Teams, what: Message, step: Step, *effects: Effect) -> Next[Teams]:
    """Apply a step that gives another plan. Undo brings back the one before it, if there was one."""
    before, after = model.names.seats.shown, step(model.names).seats.shown
    if before and after:
        back = Revert(seating.adjust(after.id, lambda _names, _shown: before))
        model = model._replace(undos=stack.add(model.undos, what, back))
    return model, [ChangeList(step), *effects]


def _tap(model: Teams, tapped: Seat) -> Next[Teams]:
    names, picked = model.names, model.picked_seat
    if tapped == picked:
        return model._replace(picked_seat=None), []
    pupils = posting.sitting(names)
    shown, seats = names.seats.shown, seating.room(names).seats
    if not shown or not picked or not {picked, tapped} <= set(seats) or not {picked, tapped} & pupils.keys():
        return model._replace(picked_seat=tapped), [Reveal("#picked")]
    moved = [pupils[seat].label for seat in (picked, tapped) if seat in pupils]
    what = Message("moving {name}", name=moved[0])
    if len(moved) == 2:
        what = Message("swapping {a} and {b}", a=moved[0], b=moved[1])
    return _change(model, what, seating.swap(shown.id, picked, tapped))


def _set_up(model: Teams, message: object, _world: World) -> Next[Teams]:
    match message:
        case Typed(field, value) if field in ROOM_FIELDS:
            return _type(model, field, value)
        case Block(seats, is_blocked):
            return model._replace(picked_seat=None), [ChangeList(seating.block(seats, is_blocked))]
        case TickInFront(pupil, value):
            return model, [ChangeList(seating.set_in_front(pupil, bool(value)))]
        case SeekNewPartners(value):
            return model, [
                ChangeList(seating.change(lambda seats: seats._replace(new_neighbours=bool(value))))
            ]
    return model, []


def _type(model: Teams, field: str, text: str) -> Next[Teams]:
    """A field shows the room, unless what is typed in it is no number that fits."""
    try:
        change: dict[str, Any] = {field: parse_whole(text, 1, ROOM_FIELDS[field])}
    except InputError as error:
        return model._replace(fields=model.fields.put(field, text)), [Refuse(error, field)] if text else []
    step = seating.change_room(lambda room: room._replace(**change))
    return model._replace(fields=model.fields.without(field)), [ChangeList(step)]


def _keep(model: Teams, message: object, world: World) -> Next[Teams]:
    names = model.names
    shown = None if model.is_searching else names.seats.shown
    saved = {plan.seating.id: plan for plan in names.seats.saved}
    match message:
        case Use() if shown:
            return model, [*_save(names, shown._replace(date=world.today)), Send(KeepList())]
        case Retitle(title) if shown and seating.is_saved(names):
            return model, _save(names, shown._replace(title=title))
        case OpenSaved(plan) if plan in saved and not model.is_searching:
            what = Message("opening {name}", name=_name(saved[plan]))
            back = Revert(seating.open_plan(names.seats.shown, names.seats.room))
            opening = ChangeList(seating.open_plan(*saved[plan]))
            return model._replace(undos=stack.add(model.undos, what, back)), [opening, Reveal("#shown")]
        case Forget(plan) if plan in saved:
            what = Message("deleting {name}", name=_name(saved[plan]))
            undos = stack.add(model.undos, what, Revert(seating.save(saved[plan])))
            return model._replace(undos=undos), [ChangeList(seating.forget(saved[plan]))]
        case Remember(plan):
            forgotten = [each for each in names.seats.forgotten if each.seating.id == plan]
            return model, [ChangeList(seating.save(each)) for each in forgotten]
    return model, []


def _name(plan: Saved) -> object:
    return plan.seating.title or Day(plan.seating.date)


def _save(names: NameList, plan: Seating) -> list[Effect]:
    showing = seating.adjust(plan.id, lambda _names, _shown: plan)
    return [ChangeList(showing), ChangeList(seating.save(Saved(plan, seating.room(names))))]


_OPTIONS = Options(most_names=MOST_PUPILS, absences=False)
PROGRAM = holding.program(Program(Teams(), update, view.view), _OPTIONS, teams.needs_list)
