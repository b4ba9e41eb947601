"""The guide's calculators and experiments."""

from collections.abc import Callable

from js import Element

from peluang import experiments
from peluang.randomness import SYSTEM
from peluang_site.browser import dom, events, fields
from peluang_site.browser.page import Page
from peluang_site.tools.guide import view
from peluang_site.views.markup import Child

EXPERIMENTS: dict[str, Callable[[], Child]] = {
    "fallacy": lambda: view.after_streaks(experiments.after_streaks(SYSTEM)),
    "runs": lambda: view.longest_run(experiments.longest_run(SYSTEM)),
    "decide": lambda: view.picked_option(experiments.pick_an_option(SYSTEM)),
    "spread": lambda: view.face_counts(experiments.face_counts(SYSTEM)),
}


class GuidePage(Page):
    """It needs no state of its own: the fields hold it all."""

    def open(self) -> None:
        self.on("input", "[data-calculator]", self.calculate)
        self.on("click", "[data-experiment]", self.experiment)
        for calculator in dom.find_all("[data-calculator]"):
            if not all(fields.untouched(field) for field in _fields_of(calculator)):
                with events.reporting_errors():
                    self.calculate(calculator)

    def calculate(self, calculator: Element) -> None:
        name = dom.data(calculator, "calculator")
        dom.fill(f"#{name}-answer")  # So that a refused number leaves no old answer.
        numbers = [fields.whole(field) for field in _fields_of(calculator)]
        dom.fill(f"#{name}-answer", view.CALCULATORS[name](*numbers))

    def experiment(self, button: Element) -> None:
        name = dom.data(button, "experiment")
        dom.fill(f"#{name}-answer", EXPERIMENTS[name]())


def _fields_of(calculator: Element) -> list[str]:
    return [f"#{field.id}" for field in calculator.querySelectorAll("input")]
