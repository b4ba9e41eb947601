"""The messages about who is in a series that has begun, and who has collected a prize."""

from peluang.errors import InputError
from peluang.names import entries, proposal
from peluang.names.model import MAX_NAMES, Entry
from peluang.prizes import entering, steps
from peluang.prizes.standing import Standing
from peluang.slicing.work import finish
from peluang_site.loop.effects import TYPING_SECONDS, After, Toast
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.prizes import words
from peluang_site.tools.prizes.editing import change, stamp
from peluang_site.tools.prizes.model import (
    AddLate,
    LetBackIn,
    Prizes,
    ReadLate,
    RemoveAddition,
    RemoveEntry,
    TickCollected,
)
from peluang_site.views.faults import about
from peluang_site.views.fields import Typed
from peluang_site.views.language import _, first_few


def update(model: Prizes, message: object, world: World) -> Next[Prizes]:
    if not model.key:
        return model, []
    match message:
        case Typed("late", value):
            typed = model._replace(fields=model.fields.put("late", value), late=())
            return typed, [After(TYPING_SECONDS, ReadLate(), name="late")]
        case ReadLate():
            return model._replace(late=_read_late(model)), []
        case AddLate():
            return _add_late(model, world)
        case RemoveEntry(entry):
            return change(model, entering.remove([entry], stamp(world)))
        case RemoveAddition(event) if joined := model.series.event(event):
            removable = set(joined.entries) - entering.with_a_record(Standing(model.series))
            return change(model, entering.remove(sorted(removable), stamp(world)))
        case LetBackIn(entry):
            return change(model, entering.let_back_in(entry, stamp(world)))
        case TickCollected(draw, place, value):
            return change(model, steps.mark_collected(draw, place, bool(value), stamp(world)))
    return model, []


def _read_late(model: Prizes) -> tuple[Entry, ...]:
    text = model.fields.text("late")
    with about("late"):
        review = finish(proposal.for_text(text, MAX_NAMES)) or finish(proposal.as_typed(text, MAX_NAMES))
        if "\t" in text.strip() and review.heading is None:
            raise InputError("Paste the names alone, or the table with its headings.")
        people = finish(review._replace(counts_ranges=not model.is_arisan).people("", MAX_NAMES))
        typed = entries.weighted(people)
        entering.new_among(Standing(model.series), typed)  # It refuses a coupon with two holders.
        return tuple(typed)


def _add_late(model: Prizes, world: World) -> Next[Prizes]:
    typed = _read_late(model)
    with about("late"):
        if not typed:
            raise InputError("Enter some names first.")
    standing = Standing(model.series)
    told = f"{_('Added late')}: {first_few([entry.name for entry in entering.new_among(standing, typed)])}"
    limited = [prize for prize in model.series.prizes if prize.id in standing.limits]
    if limited:
        names = first_few([words.prize_name(standing, prize) for prize in limited])
        told += ". " + _("They cannot win {prizes} until you tick them there.", prizes=names)
    step = entering.add_late(typed, stamp(world), model.fields.is_on("catches-up"))
    emptied = model._replace(fields=model.fields.put("late", "").put("catches-up", ""), late=())
    return change(emptied, step, Toast(told), field="late")
