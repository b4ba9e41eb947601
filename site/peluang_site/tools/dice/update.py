"""What each message does to the dice. `editing` changes the fields, and `saving` keeps rolls by name."""

from peluang.dice import rolling
from peluang.errors import InputError, Message
from peluang_site.loop.effects import After, Refuse, Send
from peluang_site.loop.requests import Announce, Cue, Reveal
from peluang_site.loop.running import Effect, Next, Program, first_to_answer
from peluang_site.loop.visit import World
from peluang_site.tools.dice import attack_view, editing, long_odds, read, result_view, saving, view
from peluang_site.tools.dice.model import (
    ClearHistory,
    Dice,
    Land,
    RestoreHistory,
    Result,
    RollAttack,
    RollDice,
    Save,
)
from peluang_site.tools.dice.read import Plan
from peluang_site.views.faults import about
from peluang_site.widgets.experiment import update as experiment
from peluang_site.widgets.experiment import view as experiment_view
from peluang_site.widgets.experiment.model import ExperimentMessage, Export, Reset, Subject, Throw
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo

TUMBLE_SECONDS = 0.55
HISTORY_LENGTH = 50
MOST_DICE_AT_ONCE = 5000

# The presses that act on the fields. They do not wait for a pause in typing.
_ReadsTheFields = RollDice | RollAttack | Save | Throw | Reset | Export


def update(model: Dice, message: object, world: World) -> Next[Dice]:
    if isinstance(message, _ReadsTheFields) and model.typed != model.settled:
        return editing.settle(model, model.typed, Send(message))
    return first_to_answer([_play, editing.update, saving.update, long_odds.update], model, message, world)


def _play(model: Dice, message: object, world: World) -> Next[Dice]:
    match message:
        case RollDice(name):
            return _roll(model, name, world)
        case Land() if model.tumbling:
            said = result_view.spoken(model.tumbling, read.target_if_valid(model.settled))
            return model._replace(tumbling=None, landed=model.tumbling), [Announce(said)]
        case RollAttack() if read.waits_for_a_reading(model.settled, "damage"):
            return model, _ask_for_a_reading("#damage-words")
        case RollAttack():
            rolled = read.attack(model.settled).roll(world.source)
            said = attack_view.verdict(rolled)
            model = model._replace(rolled_attack=rolled)
            return model, [Reveal("#attack-felt"), Cue("#attack-dice"), Announce(said)]
        case ClearHistory() if model.history_on_show:
            back = RestoreHistory(model.history_on_show)
            undos = stack.add(model.undos, Message("clearing the history"), back)
            return model._replace(history=(model.tumbling,) if model.tumbling else (), undos=undos), []
        case RestoreHistory(results):
            return model._replace(history=(*model.history, *results)[:HISTORY_LENGTH]), []
        case Export():
            plan = read.plan(model.settled)
            return model, [
                experiment_view.as_file(model.experiments.tally(_subject(model, plan)), view.titles(plan))
            ]
        case Undo():
            undos, effects = stack.take_back(model.undos)
            return model._replace(undos=undos), effects
    if isinstance(message, ExperimentMessage):
        return _experiment(model, message, world)
    return model, []


def _ask_for_a_reading(choices: str) -> list[Effect]:
    return [
        Reveal(choices, to_top=True),
        Refuse(InputError("Rollers read this in different ways. Choose one.")),
    ]


def _roll(model: Dice, name: str, world: World) -> Next[Dice]:
    """The result is in the history before anything moves."""
    plan = read.plan(model.settled)
    if read.waits_for_a_reading(model.settled):
        return model, _ask_for_a_reading("#words")
    with about("times"):
        if plan.times * plan.dice_in_a_roll > MOST_DICE_AT_ONCE:
            raise InputError("That is more than {limit} dice at once.", limit=MOST_DICE_AT_ONCE)
    rolls = tuple(rolling.roll(plan.notation.expression, world.source) for _ in range(plan.times))
    names = [
        saved.name for saved in model.saved if (saved.text, saved.times) == (plan.notation.text, plan.times)
    ]
    result = Result(plan.notation, rolls, name or (names[0] if len(names) == 1 else plan.notation.label))
    rolled = model._replace(tumbling=result, history=(result, *model.history)[:HISTORY_LENGTH])
    return rolled, [Reveal("#felt"), Cue("#dice"), After(world.motion(TUMBLE_SECONDS), Land(), name="land")]


def _experiment(model: Dice, message: ExperimentMessage, world: World) -> Next[Dice]:
    """A press is refused while a field is wrong. A batch that has begun goes on with its own subject."""
    subject = _subject(model, read.plan(model.settled)) if isinstance(message, Throw | Reset) else None
    experiments, undos, effects = experiment.update(model.experiments, model.undos, message, subject, world)
    return model._replace(experiments=experiments, undos=undos), effects


def _subject(model: Dice, plan: Plan) -> Subject:
    expression = plan.notation.expression
    return Subject(
        key=expression,
        exact=read.odds_if_known(expression, model.counted),
        throw=lambda source: rolling.roll(expression, source).total,
        dice=max(1, plan.dice_in_a_roll),
    )


PROGRAM = Program(Dice(), update, view.view)
