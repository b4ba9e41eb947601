"""What each message does to the coin."""

from peluang import coins
from peluang_site.loop.effects import After, Send
from peluang_site.loop.requests import Announce, Cue
from peluang_site.loop.running import Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.coin import view
from peluang_site.tools.coin.model import Coin, Land, ReadCount, Toss, subject
from peluang_site.views.fields import Typed
from peluang_site.widgets.experiment import update as experiment
from peluang_site.widgets.experiment import view as experiment_view
from peluang_site.widgets.experiment.model import ExperimentMessage, Export
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo

FLIP_SECONDS = 0.7


def update(model: Coin, message: object, world: World) -> Next[Coin]:
    match message:
        case Typed(field, value):
            return model._replace(fields=model.fields.put(field, value)), [Send(ReadCount())]
        case ReadCount() if _count(model) != model.coins:
            return model._replace(coins=_count(model), tossed=(), is_flying=False), []
        case Toss():
            return _toss(model, world)
        case Land() if model.is_flying:
            return model._replace(is_flying=False), [Announce(view.summary(model.tossed))]
        case Export():
            return model, [
                experiment_view.as_file(
                    model.experiments.tally(subject(model.coins)), view.titles(model.coins)
                )
            ]
        case Undo():
            undos, effects = stack.take_back(model.undos)
            return model._replace(undos=undos), effects
    if isinstance(message, ExperimentMessage):
        experiments, undos, effects = experiment.update(
            model.experiments, model.undos, message, subject(model.coins), world
        )
        return model._replace(experiments=experiments, undos=undos), effects
    return model, []


def _count(model: Coin) -> int:
    return model.fields.whole("count", 1, coins.MAX_COINS)


def _toss(model: Coin, world: World) -> Next[Coin]:
    """The toss is in the tally before anything moves."""
    tossed = tuple(coins.toss(_count(model), world.source))
    experiments = model.experiments.plus(len(tossed), {tossed.count(True): 1})
    flying = model._replace(tossed=tossed, is_flying=True, experiments=experiments)
    return flying, [Cue("flip"), After(world.motion(FLIP_SECONDS), Land(), name="land")]


PROGRAM = Program(Coin(), update, view.view)
