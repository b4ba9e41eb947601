"""The messages that change a series' settings and people. They serve a new series and a stored one alike."""

from peluang.errors import InputError, Message
from peluang.names import entries, proposal
from peluang.names.model import MAX_NAMES, Entry
from peluang.prizes import formats, steps
from peluang.prizes.model import MAX_QUANTITY, Kind, Prize
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Stamp, Step
from peluang.slicing.work import finish
from peluang.text import clean
from peluang.text.numerals import parse_whole
from peluang_site.loop.effects import TYPING_SECONDS, After, Toast, Write
from peluang_site.loop.requests import Focus
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.shelves import Change
from peluang_site.loop.visit import World
from peluang_site.tools.prizes import words
from peluang_site.tools.prizes.model import (
    AddLate,
    AddPrize,
    AllowRepeats,
    ChooseKind,
    LetBackIn,
    MarkChosenMember,
    MovePrizeUp,
    Prizes,
    ReadLate,
    RemovePrize,
    RenamePrize,
    Retitle,
    Revert,
    SetBatch,
    SetQuantity,
    TickMember,
    example,
)
from peluang_site.views.faults import about
from peluang_site.views.fields import Typed
from peluang_site.views.language import _, first_few
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.undo import stack

DRAFT_KEY = "series-draft"


def update(model: Prizes, message: object, world: World) -> Next[Prizes]:
    match message:
        case Typed("late", value):
            typed = model._replace(fields=model.fields.put("late", value), late=())
            return typed, [After(TYPING_SECONDS, ReadLate(), name="late")]
        case Typed(field, value):
            return model._replace(fields=model.fields.put(field, value)), []
        case ChooseKind(value) if not model.key and not model.phase:
            return _choose_kind(model, value == "arisan")
        case Retitle(value):
            return change(model, steps.rename(clean(value)))
        case RenamePrize(prize, value):
            return change(model, steps.change_prize(prize, lambda old: old._replace(name=clean(value))))
        case SetQuantity(prize, field, value) if value:
            with about(field):
                quantity = parse_whole(value, 1, MAX_QUANTITY)
            return change(
                model, steps.change_prize(prize, lambda old: old._replace(quantity=quantity)), field=field
            )
        case SetBatch(prize, value):
            return change(model, steps.change_prize(prize, lambda old: old._replace(batch=bool(value))))
        case AllowRepeats(value):
            return change(model, steps.allow_repeats(bool(value), stamp(world)))
        case AddPrize():
            added = Prize(world.new_key(), "")
            return change(model, steps.add_prize(added), Focus(f"#name-{added.id}"))
        case MovePrizeUp(prize):
            return change(model, steps.move_prize_up(prize))
        case RemovePrize(prize) if model.series.prize(prize):
            return _remove_prize(model, prize)
        case Revert(step):
            return change(model, step)
    if model.key:
        return _change_people(model, message, world)
    return model, []


def _change_people(model: Prizes, message: object, world: World) -> Next[Prizes]:
    match message:
        case ReadLate():
            return model._replace(late=_read_late(model)), []
        case AddLate():
            return _add_late(model, world)
        case TickMember(entry, value):
            return change(model, steps.mark(Kind.BACK if value else Kind.SITS_OUT, [entry], stamp(world)))
        case LetBackIn(entry):
            return change(model, steps.mark(Kind.BACK, [entry], stamp(world)))
        case MarkChosenMember(kind):
            chosen = model.fields.text("member")
            with about("member"):
                if not chosen:
                    raise InputError("Choose a member first.")
            unchosen = model._replace(fields=model.fields.put("member", ""))
            return change(unchosen, steps.mark(kind, [int(chosen)], stamp(world)))
    return model, []


def stamp(world: World) -> Stamp:
    """The id and the time for something that happens now."""
    return Stamp(world.new_key(), world.time)


def change(model: Prizes, step: Step, *effects: Effect, field: str = "") -> Next[Prizes]:
    """Apply a step to the open series. A new one is kept through a reload, if the browser lets us."""
    if model.key:
        return model, [Change(SERIES, model.key, step, field), *effects]
    with about(field):
        draft = step(model.series)
    if draft == example():
        return model._replace(draft=None), [Write("tab", DRAFT_KEY, None), *effects]
    return model._replace(draft=draft), [Write("tab", DRAFT_KEY, formats.dumps(draft)), *effects]


def with_undo(model: Prizes, what: Message, back: object) -> Prizes:
    """Offer to undo something that the log does not hold."""
    last = Standing(model.series).last_undoable
    after = last.id if last else ""
    undos = model.undos if after == model.undos_after else ()
    return model._replace(undos=stack.add(undos, what, back), undos_after=after)


def _choose_kind(model: Prizes, is_arisan: bool) -> Next[Prizes]:
    before = model.series
    if is_arisan == before.is_arisan:
        return model, []
    model = model._replace(undos=())  # They were for the other kind.
    if is_arisan and before.prizes != example().prizes:
        model = with_undo(model, Message("dropping the list of prizes"), Revert(lambda _draft: before))
    return change(model, lambda draft: example(is_arisan)._replace(title=draft.title))


def _remove_prize(model: Prizes, prize_id: str) -> Next[Prizes]:
    series = model.series
    at = [prize.id for prize in series.prizes].index(prize_id)
    prize = series.prizes[at]
    following = series.prizes[at + 1].id if at + 1 < len(series.prizes) else ""
    what = Message("deleting {name}", name=words.prize_name(series, prize))
    return change(
        with_undo(model, what, Revert(steps.add_prize(prize, following))), steps.remove_prize(prize_id)
    )


def _read_late(model: Prizes) -> tuple[Entry, ...]:
    text = model.fields.text("late")
    with about("late"):
        review = finish(proposal.for_text(text, MAX_NAMES)) or finish(proposal.as_typed(text, MAX_NAMES))
        if "\t" in text.strip() and review.heading is None:
            raise InputError("Paste the names alone, or the table with its headings.")
        return tuple(entries.weighted(finish(review._replace(counts_ranges=True).people("", MAX_NAMES))))


def _add_late(model: Prizes, world: World) -> Next[Prizes]:
    late = steps.without_known_coupons(model.series, _read_late(model))
    with about("late"):
        if not late:
            raise InputError("Enter some names first.")
    emptied = model._replace(fields=model.fields.put("late", ""), late=())
    told = Toast(f"{_('Added late')}: {first_few([entry.name for entry in late])}")
    return change(emptied, steps.add_late(late, stamp(world)), told, field="late")
