"""The messages of the stage. A draw is made, then stored, then rolled, and only then shown."""

from collections.abc import Sequence
from itertools import compress

from peluang import InputError
from peluang.lists.model import NameList
from peluang.names import entries
from peluang.names.model import Person
from peluang.prizes import drawing, entering, limits, members, steps
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Step
from peluang.slicing.work import Work, each
from peluang_site.loop.effects import After, Compute, Refuse, Send, Toast
from peluang_site.loop.requests import Announce, Cue, Reveal, WriteLink
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.shelves import Add, OnceStored
from peluang_site.loop.visit import World
from peluang_site.tools.prizes import stage_view, words
from peluang_site.tools.prizes.editing import change, stamp
from peluang_site.tools.prizes.model import (
    Advance,
    Begin,
    DrawNext,
    EditLimit,
    Entered,
    Entering,
    EnteringFailed,
    Land,
    NotHere,
    Prizes,
    Redraw,
    Rolling,
    Stored,
    Storing,
    TakeBack,
    example,
)
from peluang_site.views.fields import Fields
from peluang_site.views.language import _
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.stage import view as stage


def update(model: Prizes, message: object, world: World) -> Next[Prizes]:
    match model.phase, message:
        case None, Advance() | Begin() | EditLimit() if not model.key:
            return _enter(model, message)
        case Entering() as phase, Entered() as entered:
            return _begin(model, phase, entered, world)
        case Entering(), EnteringFailed(error):
            return model._replace(phase=None), [Refuse(error, "names")]
        case None, Advance():
            return _advance(model)
        case None, DrawNext():
            now = stamp(world)
            return _store(model, now.id, drawing.draw(model.series, now, world.source))
        case None, NotHere():
            return _not_here(model)
        case None, Redraw(draw, entry):
            now = stamp(world)
            return _store(model, now.id, drawing.redraw(model.series, draw, entry, now, world.source))
        case Storing(draws), Stored(draw) if draw in draws:
            return roll(model, draws, world)
        case Rolling(draws), Land(landed) if landed == draws:
            return _land(model, draws)
        case None, TakeBack(event):
            return change(model._replace(left_behind=""), steps.undo(event, stamp(world)))
    return model, []


def _enter(model: Prizes, press: object) -> Next[Prizes]:
    """Start to copy the list, which may be long."""
    model.listing.require(1)
    if not model.series.prizes:
        raise InputError("Add a prize first.")
    work = _entering_members(model.members) if model.is_arisan else _entering_guests(model.listing.names)
    return model._replace(phase=Entering(model.listing, press)), [
        Compute("entering", work, lambda entered: entered, EnteringFailed)
    ]


def _entering_members(people: Sequence[Person]) -> Work[Entered]:
    """Every member, with something that tells namesakes apart."""
    labels = entries.distinct_labels(people)
    found = yield from each(lambda person: entries.entry(person)._replace(name=labels[person.id]), people)
    return Entered(found, ())


def _entering_guests(names: NameList) -> Work[Entered]:
    """Those who are here, and each coupon once."""
    present = names.present
    kept = yield from entering.first_of_each_coupon(person.label for person in present)
    people = [present[at] for at in kept]
    found = yield from entries.told_apart(people)
    return Entered(found, (yield from limits.groups_of(people, names.columns)))


def _begin(model: Prizes, phase: Entering, entered: Entered, world: World) -> Next[Prizes]:
    """Store the draft as a series. In an arisan, those who are absent sit out the first meeting."""
    series = entering.with_entries(model.series, entered.entries)._replace(groups=entered.groups)
    names = phase.listing.names
    if series.is_arisan:
        absent = [at for at, person in enumerate(names.people) if person.id in names.absent]
        series = members.sit_out(absent, True, stamp(world))(series)
    key = world.new_key()
    model, keep_draft = change(model, lambda _draft: example(series.is_arisan))
    effects: list[Effect] = [Add(SERIES, key, series), *keep_draft, WriteLink({"series": key})]
    repeated = len(names.present) - len(entered.entries)
    if repeated > 0:
        effects.append(
            Toast(_("Coupons that were listed twice are in the draw once: {count}.", count=repeated))
        )
    return model._replace(key=key, phase=None, undos=(), fields=Fields()), [*effects, Send(phase.then)]


def _advance(model: Prizes) -> Next[Prizes]:
    standing = Standing(model.series)
    if stage_view.must_move_on(standing, model.left_behind) and standing.last_draw:
        moved_on = model._replace(left_behind=standing.last_draw.id)
        return moved_on, [Announce(words.prize_name(standing, standing.next_prize))]
    return model, [Send(DrawNext())]


def _not_here(model: Prizes) -> Next[Prizes]:
    wins = stage_view.wins_on_stage(Standing(model.series), model.left_behind)
    if len(wins) == 1:
        return model, [Send(Redraw(wins[0].event.id, wins[0].entry))]
    if wins:
        return model, [Toast(_("Tap ↻ beside whoever is not here."))]
    return model, []


def _store(model: Prizes, draw: str, record: Step) -> Next[Prizes]:
    """The store has the winner before anything moves, so a reload cannot draw again."""
    return change(model._replace(phase=Storing((draw,))), record, OnceStored(SERIES, Stored(draw)))


def roll(model: Prizes, draws: tuple[str, ...], world: World) -> Next[Prizes]:
    """Roll some of the names that were in the draw. With no winner to reveal, there is no roll."""
    hiding = model._replace(phase=Rolling(draws, ()))
    drawn = stage_view.last_of(Standing(model.series), draws)
    if not drawn or world.reduces_motion:
        return hiding, [Send(Land(draws))]
    before = Standing(hiding.revealed)
    in_the_draw = list(compress(before.names, before.tickets(before.series.prize(drawn.prize))))
    reel = stage.some_for_a_reel(in_the_draw or before.names, world.source)
    rolling = model._replace(phase=Rolling(draws, reel))
    seconds = stage.ROLL_SECONDS - world.head_start(stage.ROLL_SECONDS)
    return rolling, [Reveal("#stage"), Cue(stage.ROLL), After(seconds, Land(draws))]


def _land(model: Prizes, draws: tuple[str, ...]) -> Next[Prizes]:
    landed = model._replace(phase=None)
    standing = Standing(model.series)
    drawn = stage_view.last_of(standing, draws)
    if not drawn:
        return landed, []
    return landed, [Reveal("#stage"), Cue(stage.CELEBRATE), Announce(words.log_line(standing, drawn))]
