"""The messages that change a series' settings. They serve a new series and a stored one alike."""

from peluang.errors import Message
from peluang.prizes import formats, steps
from peluang.prizes.model import MAX_QUANTITY, Prize
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Stamp, Step
from peluang.text import clean
from peluang.text.numerals import parse_whole
from peluang_site.loop.effects import Write
from peluang_site.loop.requests import Focus
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.shelves import Change
from peluang_site.loop.visit import World
from peluang_site.tools.prizes import words
from peluang_site.tools.prizes.model import (
    AddPrize,
    AllowRepeats,
    MovePrizeUp,
    Prizes,
    RemovePrize,
    RenamePrize,
    Retitle,
    Revert,
    SetBatch,
    SetQuantity,
    example,
)
from peluang_site.views.faults import about
from peluang_site.views.fields import Typed
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.undo import stack


def update(model: Prizes, message: object, world: World) -> Next[Prizes]:
    match message:
        case Typed(field, value):
            return model._replace(fields=model.fields.put(field, value)), []
        case Retitle(value):
            return change(model, steps.rename(clean(value)))
        case RenamePrize(prize, value):
            return change(model, steps.change_prize(prize, lambda old: old._replace(name=clean(value))))
        case SetQuantity(prize, field, value) if value:
            with about(field):
                quantity = parse_whole(value, 1, MAX_QUANTITY)
                if changing := model.series.prize(prize):
                    steps.refuse_if_closed(Standing(model.series), changing, world.today)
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
    return model, []


def stamp(world: World) -> Stamp:
    """The id and the time for something that happens now."""
    return Stamp(world.new_key(), world.time)


def draft_key(is_arisan: bool) -> str:
    """Where the tab keeps a series that has not begun."""
    return "arisan-draft" if is_arisan else "series-draft"


def change(model: Prizes, step: Step, *effects: Effect, field: str = "") -> Next[Prizes]:
    """Apply a step to the open series. A new one is kept through a reload, if the browser lets us."""
    if model.key:
        return model, [Change(SERIES, model.key, step, field), *effects]
    with about(field):
        draft = step(model.series)
    key = draft_key(model.is_arisan)
    if draft == example(model.is_arisan):
        return model._replace(draft=None), [Write("tab", key, None), *effects]
    return model._replace(draft=draft), [Write("tab", key, formats.dumps(draft)), *effects]


def with_undo(model: Prizes, what: Message, back: object) -> Prizes:
    """Offer to undo something that the log does not hold."""
    last = Standing(model.series).last_undoable(model.today)
    after = last.id if last else ""
    undos = model.undos if after == model.undos_after else ()
    return model._replace(undos=stack.add(undos, what, back), undos_after=after)


def _remove_prize(model: Prizes, prize_id: str) -> Next[Prizes]:
    series = model.series
    at = [prize.id for prize in series.prizes].index(prize_id)
    prize = series.prizes[at]
    following = series.prizes[at + 1].id if at + 1 < len(series.prizes) else ""
    what = Message("deleting {name}", name=words.prize_name(Standing(series), prize))
    return change(
        with_undo(model, what, Revert(steps.add_prize(prize, following))), steps.remove_prize(prize_id)
    )
