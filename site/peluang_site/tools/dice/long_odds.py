"""Odds that take too long to count at once. They are counted in slices, one roll after another."""

from typing import Any, NamedTuple

from peluang.dice import counting
from peluang.dice.distribution import Budget, Odds
from peluang.dice.tree import Expression
from peluang.errors import InputError
from peluang.slicing.work import Work
from peluang_site.loop.effects import Compute, Stop
from peluang_site.loop.running import Loop, Next
from peluang_site.loop.visit import World
from peluang_site.tools.dice import odds_view, read
from peluang_site.tools.dice.model import Counting, Dice

JOB = "counting"
PERCENT_STEP = 5


class Finished(NamedTuple):
    expression: Expression
    outcome: Odds | InputError


class Count(NamedTuple):
    """An effect that answers with `Counting` as it goes, and then with `Finished`."""

    expression: Expression

    def run(self, loop: Loop[Any]) -> None:
        def finished(outcome: Odds | InputError) -> Finished:
            return Finished(self.expression, outcome)

        Compute(JOB, self._work(loop), finished, finished).run(loop)

    def _work(self, loop: Loop[Any]) -> Work[Odds]:
        budget = Budget(counting.MAX_STEPS)
        work = counting.counted(self.expression, budget)
        shown = 0
        while True:
            try:
                yield next(work)
            except StopIteration as done:
                odds: Odds = done.value
                yield from odds.prepare()
                return odds
            percent = int(100 * budget.progress)
            if abs(percent - shown) >= PERCENT_STEP:
                shown = percent
                loop.send(Counting(self.expression, percent))


def update(model: Dice, message: object, _world: World) -> Next[Dice]:
    match message:
        case Counting(expression) if model.counting and model.counting.expression == expression:
            return model._replace(counting=message), []
        case Finished(expression, outcome):
            return follow(model._replace(counted={**model.counted, expression: outcome}))
    return model, []


def follow(model: Dice) -> Next[Dice]:
    """Count the next odds that the page lacks, and forget those that it no longer shows."""
    wanted = odds_view.wanted(model)
    counted = {expression: odds for expression, odds in model.counted.items() if expression in wanted}
    model = model._replace(counted=counted)
    for expression in wanted:
        if read.odds(expression, counted) is None:
            if model.counting and model.counting.expression == expression:
                return model, []
            return model._replace(counting=Counting(expression)), [Count(expression)]
    return model._replace(counting=None), [Stop(JOB)] if model.counting else []
