"""The messages of the stage. A draw is made, then stored, then rolled, and only then shown."""

from itertools import compress

from peluang import InputError
from peluang.names import entries
from peluang.names.model import Entry
from peluang.prizes import drawing, steps
from peluang.prizes.model import Kind
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Step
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
from peluang_site.views.language import _
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.stage import view as stage


def update(model: Prizes, message: object, world: World) -> Next[Prizes]:
    match model.phase, message:
        case None, Advance() | Begin() if not model.key:
            return _enter(model, then_draw=isinstance(message, Advance))
        case Entering() as entering, Entered(found):
            return _begin(model, entering, found, world)
        case Entering(), EnteringFailed(error):
            return model._replace(phase=None), [Refuse(error, "names")]
        case None, Advance():
            return _advance(model, world)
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


def _enter(model: Prizes, then_draw: bool) -> Next[Prizes]:
    """Start to copy the list, which may be long."""
    present = model.listing.require(1)
    if not model.series.prizes:
        raise InputError("Add a prize first.")
    names = model.listing.names
    people = names.people if model.series.is_arisan else present
    entering = Entering(model.listing, then_draw)
    return model._replace(phase=entering), [
        Compute("entering", entries.told_apart(people), Entered, EnteringFailed)
    ]


def _begin(model: Prizes, entering: Entering, found: list[Entry], world: World) -> Next[Prizes]:
    """Store the draft as a series. In an arisan, those who are absent sit out the first meeting."""
    series = model.series._replace(
        names=tuple(entry.name for entry in found), weights=tuple(entry.weight for entry in found)
    )
    names = entering.listing.names
    absent = [at for at, person in enumerate(names.people) if person.id in names.absent]
    if series.is_arisan and absent:
        series = steps.mark(Kind.SITS_OUT, absent, stamp(world))(series)
    key = world.new_key()
    model, keep_draft = change(model, lambda _draft: example(series.is_arisan))
    effects: list[Effect] = [Add(SERIES, key, series), *keep_draft, WriteLink({"series": key})]
    if entering.then_draw:
        effects.append(Send(DrawNext()))
    return model._replace(key=key, phase=None, undos=()), effects


def _advance(model: Prizes, world: World) -> Next[Prizes]:
    standing = Standing(model.series)
    if stage_view.must_start_meeting(standing):
        return change(model, steps.start_meeting(model.series.prizes[-1].id, world.new_key()))
    if stage_view.must_move_on(standing, model.left_behind) and standing.last_draw:
        moved_on = model._replace(left_behind=standing.last_draw.id)
        return moved_on, [Announce(words.prize_name(model.series, standing.next_prize))]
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
    in_the_draw = list(compress(before.series.names, before.tickets(before.series.prize(drawn.prize))))
    reel = stage.some_for_a_reel(in_the_draw or before.series.names, world.source)
    rolling = model._replace(phase=Rolling(draws, reel))
    return rolling, [Reveal("#stage"), Cue(stage.ROLL), After(stage.ROLL_SECONDS, Land(draws))]


def _land(model: Prizes, draws: tuple[str, ...]) -> Next[Prizes]:
    landed = model._replace(phase=None)
    drawn = stage_view.last_of(Standing(model.series), draws)
    if not drawn:
        return landed, []
    return landed, [Reveal("#stage"), Cue(stage.CELEBRATE), Announce(words.log_line(model.series, drawn))]
