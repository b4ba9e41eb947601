"""The guide's calculators. Each answer, and each error, follows from what the fields hold."""

from collections.abc import Callable
from typing import NamedTuple

from peluang import coins, dice
from peluang.dice.counting import at_least_once
from peluang.errors import InputError, Message
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.faults import FieldError, about, with_fault
from peluang_site.views.fields import Fields
from peluang_site.views.language import _, say, short
from peluang_site.views.markup import Node, facts, h
from peluang_site.views.odds import one_in, precise_percent


class Stepper(NamedTuple):
    label: Message
    first: int
    low: int
    high: int


class Calculator(NamedTuple):
    """`answer` takes the numbers in the steppers, in their order."""

    name: str
    title: Message
    answer: Callable[..., Node]
    steppers: tuple[Stepper, ...]

    @property
    def field_ids(self) -> list[str]:
        """The id of each stepper."""
        return [f"{self.name}-{at + 1}" for at in range(len(self.steppers))]


def d20_notations() -> dict[str, str]:
    """The three ways to roll a d20: the notation of each, by its name."""
    return {_("One d20"): "d20", _("Advantage"): "2d20kh1", _("Disadvantage"): "2d20kl1"}


def _heads_every_time(tosses: int) -> Node:
    chance = coins.heads_in_a_row(tosses)
    return facts((_("Chance"), precise_percent(chance)), (_("That is"), one_in(chance)))


def _run_somewhere(tosses: int, length: int) -> Node:
    return facts((_("Chance"), precise_percent(coins.run_chance(tosses, length))))


def _heads_between(tosses: int, least: int, most: int) -> Node:
    if least > most:
        raise InputError(
            "“At least” is {least}, which is more than “At most”, {most}.", least=least, most=most
        )
    return facts((_("Chance"), precise_percent(coins.heads_between(tosses, least, most))))


def _given_face(sides: int, rolls: int) -> Node:
    chance = at_least_once(sides, rolls)
    return facts((_("At least once"), precise_percent(chance)), (_("Never"), precise_percent(1 - chance)))


def _total_at_least(count: int, sides: int, least: int) -> Node:
    odds = dice.odds(f"{count}d{sides}")
    return facts((_("Chance"), precise_percent(odds.at_least(least))), (_("Mean"), short(odds.mean())))


def _reaching_target(target: int) -> Node:
    chances = []
    for name, text in d20_notations().items():
        chances.append((name, precise_percent(dice.odds(text).at_least(target))))
    return facts(*chances)


CALCULATORS = (
    Calculator(
        "heads", Message("Heads every time"), _heads_every_time, (Stepper(Message("Tosses"), 6, 1, 50),)
    ),
    Calculator(
        "run",
        Message("A run of either side, somewhere"),
        _run_somewhere,
        (Stepper(Message("Tosses"), 100, 1, 1000), Stepper(Message("Run of at least"), 7, 1, 30)),
    ),
    Calculator(
        "between",
        Message("Number of heads"),
        _heads_between,
        (
            Stepper(Message("Tosses"), 100, 1, 500),
            Stepper(Message("At least"), 45, 0, 500),
            Stepper(Message("At most"), 55, 0, 500),
        ),
    ),
    Calculator(
        "once",
        Message("One given face"),
        _given_face,
        (Stepper(Message("Sides"), 6, 2, 1000), Stepper(Message("Rolls"), 10, 1, 1000)),
    ),
    Calculator(
        "total",
        Message("Total"),
        _total_at_least,
        (
            Stepper(Message("Number of dice"), 2, 1, 30),
            Stepper(Message("Sides"), 6, 2, 100),
            Stepper(Message("At least"), 8, 1, 3000),
        ),
    ),
    Calculator(
        "target", Message("Reaching a target"), _reaching_target, (Stepper(Message("At least"), 13, 1, 20),)
    ),
)


def _calculator(calculator: Calculator, fields: Fields) -> Node:
    """A refused number leaves no answer."""
    name = calculator.name
    steppers = dict(zip(calculator.field_ids, calculator.steppers, strict=True))
    answer = fault = None
    try:
        numbers = [fields.whole(field, stepper.low, stepper.high) for field, stepper in steppers.items()]
        with about(calculator.field_ids[0]):
            answer = calculator.answer(*numbers)
    except FieldError as refusal:
        fault = refusal.fault
    boxes = []
    for field, (label, _first, low, high) in steppers.items():
        boxes.append(controls.stepper(field, say(label), fields.text(field), low, high, f"{name}-error"))
    part = h(
        "div.try",
        h("h3.label", say(calculator.title)),
        h("div.wrap", boxes),
        controls.error_line(f"{name}-error"),
        h("div", answer, id=f"{name}-answer", aria_live="polite"),
        id=f"{name}-calculator",
    )
    return with_fault([part], fault)[0]


# Each has a memory of its own, so that typing in one does not work the others out again.
_REMEMBERED = {calculator.name: remembered(_calculator) for calculator in CALCULATORS}


@remembered
def calculators(typed: Fields) -> list[Node]:
    """Every calculator. A stepper that has not been `typed` in holds its first value."""
    parts = []
    for calculator in CALCULATORS:
        own = {}
        for field, stepper in zip(calculator.field_ids, calculator.steppers, strict=True):
            own[field] = typed.texts.get(field, str(stepper.first))
        parts.append(_REMEMBERED[calculator.name](calculator, Fields(own)))
    return parts
