"""What an arisan's own messages do. The rest go on to the door prizes' update."""

from contextlib import suppress

from peluang.errors import InputError
from peluang.names.model import MAX_NAMES, Person
from peluang.prizes import meetings, members
from peluang.prizes.model import MAX_SHARES, Series
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Step
from peluang.storage import records
from peluang.text import clean
from peluang.text.numerals import parse_amount
from peluang_site.loop.requests import Announce, Copy, DownloadCsv, Reveal
from peluang_site.loop.running import Next, Program, first_to_answer
from peluang_site.loop.visit import World
from peluang_site.tools.prizes import update as prizes
from peluang_site.tools.prizes.arisan import exports, view
from peluang_site.tools.prizes.arisan.model import (
    CopyNews,
    DownloadBook,
    HadTurn,
    Leave,
    MarkAllPaid,
    MarkPaid,
    OneShareEach,
    Reopen,
    RequirePayment,
    SaveMeeting,
    SaveMember,
    TickInDraw,
    ViewMeeting,
    in_doubt,
)
from peluang_site.tools.prizes.editing import change, stamp
from peluang_site.tools.prizes.model import Advance, Begin, Prizes
from peluang_site.views.faults import about
from peluang_site.views.fields import ON, Fields, Typed
from peluang_site.views.language import _
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.name_list import holding
from peluang_site.widgets.name_list.model import Options


def update(model: Prizes, message: object, world: World) -> Next[Prizes]:
    model = model._replace(today=world.today)
    own = [_update_meetings, _update_members] if model.key else [_update_draft]
    return first_to_answer([*own, prizes.update], model, message, world)


def _update_draft(model: Prizes, message: object, world: World) -> Next[Prizes]:
    match message:
        case Typed("first-amount", text):
            model = model._replace(fields=model.fields.put("first-amount", text))
            with suppress(InputError):  # A half-typed amount is refused only when the arisan begins.
                return change(model, _first_dues(_hundredths(text), world))
        case Advance() | Begin():
            with about("first-amount"):
                _hundredths(model.fields.text("first-amount"))
            with about("one-share"):
                if unanswered := _unanswered(model):
                    raise InputError("First say how many shares {name} has.", name=unanswered[0].name)
        case OneShareEach():
            answers = {f"shares-{person.id}": "1" for person in _unanswered(model)}
            return model._replace(fields=Fields({**model.fields.texts, **answers})), []
    return model, []


def _unanswered(model: Prizes) -> list[Person]:
    doubts = in_doubt(model.listing.names.people)
    return [
        person
        for person, shares in doubts
        if model.fields.text(f"shares-{person.id}") not in ("1", str(shares))
    ]


def _first_dues(hundredths: int, world: World) -> Step:
    """A draft's log has only the last amount that was typed."""
    now = stamp(world)
    return lambda draft: meetings.set_dues(draft.prizes[0].id, hundredths, now)(draft._replace(log=()))


def _hundredths(text: str) -> int:
    amount = parse_amount(text) if text.strip() else 0
    if amount < 0:
        raise InputError("Dues cannot be less than 0.")
    return round(100 * amount)


def _update_meetings(model: Prizes, message: object, world: World) -> Next[Prizes]:
    match message:
        case Advance() if not model.phase:
            return _advance(model, world)
        case ViewMeeting(meeting):
            is_current = meeting == Standing(model.series).book.current.id
            return _viewing(model, "" if is_current else meeting), []
        case MarkPaid(meeting, entry, has_paid):
            return change(model, meetings.mark_paid(meeting, [entry], has_paid, stamp(world)))
        case MarkAllPaid(meeting):
            return change(
                model, meetings.mark_paid(meeting, range(len(model.series.names)), True, stamp(world))
            )
        case SaveMeeting(meeting):
            return _save_meeting(model, meeting, world)
        case Reopen(meeting) if not model.phase:
            return change(_viewing(model, ""), meetings.reopen(meeting, stamp(world)), Reveal("#stage"))
        case RequirePayment(value):
            return change(model, meetings.require_payment(bool(value), stamp(world)))
        case CopyNews(meeting) if meeting in (standing := Standing(model.revealed)).book.by_id:
            return model, [Copy(exports.news(standing, standing.book.by_id[meeting]))]
        case DownloadBook():
            title = f"{SERIES.title(model.series)} {_('Dues')}"
            return model, [DownloadCsv(title, exports.as_csv(Standing(model.revealed)))]
    return model, []


def _viewing(model: Prizes, meeting: str) -> Prizes:
    return model._replace(fields=model.fields.put("meeting", meeting))


def _advance(model: Prizes, world: World) -> Next[Prizes]:
    """Do what the main button says, unless that is to draw."""
    standing = Standing(model.series)
    main = view.main_button(standing, world.today)
    if main is None:
        return model, []
    book = standing.book
    if book.current is book.latest:
        step = meetings.start_next(book.latest.id, stamp(world))
    else:
        step = meetings.close(stamp(world))
    return change(_viewing(model, ""), step, Announce(main.label))


def _save_meeting(model: Prizes, meeting: str, world: World) -> Next[Prizes]:
    typed = model.fields.texts
    amount_field, date_field = f"amount-{meeting}", f"date-{meeting}"
    steps = []
    if amount_field in typed:
        with about(amount_field):
            steps.append(meetings.set_dues(meeting, _hundredths(typed[amount_field]), stamp(world)))
    if date_field in typed:
        with about(date_field):
            steps.append(meetings.set_date(meeting, _date(typed[date_field]), stamp(world)))
    return _apply(model, steps, [amount_field, date_field])


def _date(text: str) -> str:
    try:
        return records.checked_date(text)
    except InputError:
        raise InputError("Choose a date.") from None


def _apply(model: Prizes, steps: list[Step], fields: list[str]) -> Next[Prizes]:
    """Apply all the steps of a form, or none. Its fields then show what is stored again."""

    def all_steps(series: Series) -> Series:
        for step in steps:
            series = step(series)
        return series

    return change(model._replace(fields=model.fields.without(*fields)), all_steps, field=fields[0])


def _update_members(model: Prizes, message: object, world: World) -> Next[Prizes]:
    match message:
        case TickInDraw(entry, value):
            return change(model, members.sit_out([entry], not value, stamp(world)))
        case SaveMember(entry):
            return _save_member(model, entry, world)
        case HadTurn(entry):
            return change(model, members.had_turn(entry, stamp(world)))
        case Leave(entry):
            return change(model, members.leave(entry, stamp(world)))
    return model, []


def _save_member(model: Prizes, entry: int, world: World) -> Next[Prizes]:
    typed = model.fields.texts
    name_field, shares_field = f"member-name-{entry}", f"member-shares-{entry}"
    steps = []
    if name_field in typed:
        steps.append(members.rename(entry, clean(typed[name_field]), stamp(world)))
    if shares_field in typed:
        shares = model.fields.whole(shares_field, 1, MAX_SHARES)
        steps.append(members.set_shares(entry, shares, stamp(world), bool(typed.get("shares-all-cycle", ON))))
    return _apply(model, steps, [name_field, shares_field])


_ARISAN = Program(Prizes(is_arisan=True), update, view.view, prizes.start(is_arisan=True))
PROGRAM = holding.program(_ARISAN, Options(weights=True, most_names=MAX_NAMES), prizes.needs_list)
