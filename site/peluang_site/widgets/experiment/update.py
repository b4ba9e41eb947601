"""Throwing a batch a frame at a time, and resetting a tally."""

from collections.abc import Sequence

from peluang import experiments
from peluang.errors import InputError, Message
from peluang.experiments import MAX_DICE_IN_A_BATCH
from peluang_site.loop.effects import After, Compute, Refuse, Stop
from peluang_site.loop.requests import Announce
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.visit import World
from peluang_site.views.language import _
from peluang_site.widgets.experiment.model import (
    Batch,
    ExperimentMessage,
    Experiments,
    NextFrame,
    Reset,
    Restore,
    Subject,
    Throw,
    ThrowingFailed,
    Thrown,
)
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undos

FRAMES = 10
FRAME_SECONDS = 0.06
JOB = "throwing"


def update(
    model: Experiments, undos: Undos, message: ExperimentMessage, subject: Subject | None, world: World
) -> tuple[Experiments, Undos, Sequence[Effect]]:
    """`subject` is what the tool now shows, and `undos` are the tool's own."""
    if isinstance(message, Reset) and subject:
        counts = model.counts.get(subject.key, {})
        if counts:
            undos = stack.add(undos, Message("the reset"), Restore(subject.key, counts))
        return model._replace(counts={**model.counts, subject.key: {}}, batch=None), undos, [Stop(JOB)]
    model, effects = _count(model, message, subject, world)
    return model, undos, effects


def _count(
    model: Experiments, message: ExperimentMessage, subject: Subject | None, world: World
) -> Next[Experiments]:
    match message:
        case Throw(times) if subject:
            return _start(model, subject, times or model.last_times, world)
        case NextFrame() if model.batch:
            return model, [_throw_frame(model.batch, world)]
        case Thrown(counts) if model.batch:
            batch = model.batch._replace(left=model.batch.left - sum(counts.values()))
            model = model.plus(batch.subject.key, counts)
            if batch.left:
                return model._replace(batch=batch), [After(FRAME_SECONDS, NextFrame(), JOB)]
            throws = model.tally(batch.subject).throws
            return model._replace(batch=None), [Announce(f"{_('Throws')}: {throws}")]
        case ThrowingFailed(error):
            return model._replace(batch=None), [Refuse(error)]
        case Restore(key, counts):
            return model.plus(key, counts), []
    return model, []


def _start(model: Experiments, subject: Subject, times: int, world: World) -> Next[Experiments]:
    """A batch that is asked for while the same tally grows is thrown in full as well."""
    if times * subject.dice > MAX_DICE_IN_A_BATCH:
        raise InputError("That is more than {limit} dice at once.", limit=MAX_DICE_IN_A_BATCH)
    left = times
    if model.batch and model.batch.subject.key == subject.key:
        left += model.batch.left
    each_frame = left if world.reduces_motion else max(1, left // FRAMES)
    batch = Batch(subject, left, each_frame)
    return model._replace(batch=batch, last_times=times), [_throw_frame(batch, world)]


def _throw_frame(batch: Batch, world: World) -> Compute:
    throwing = experiments.throwing(batch.subject.throw, min(batch.left, batch.each_frame), world.source)
    return Compute(JOB, throwing, Thrown, ThrowingFailed)
