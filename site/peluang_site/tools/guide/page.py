"""The guide's calculators and experiments."""

from js import Element

from peluang.randomness import SYSTEM
from peluang_site.browser import dom, events, fields
from peluang_site.browser.page import Event, Page
from peluang_site.tools.guide import view


class View(Page):
    def open(self) -> None:
        self.on("input", "[data-calculator]", lambda event: self.calculate(event.target))
        self.on("click", "[data-experiment]", self.experiment)
        for box in dom.find_all("[data-calculator]"):
            if any(field.value != field.defaultValue for field in box.querySelectorAll("input")):
                events.guarded(self.calculate)(box)

    def calculate(self, box: Element) -> None:
        name = box.dataset.calculator
        dom.fill(f"#{name}-answer")
        numbers = [fields.whole(f"#{field.id}") for field in box.querySelectorAll("input")]
        dom.fill(f"#{name}-answer", view.CALCULATORS[name](*numbers))

    def experiment(self, event: Event) -> None:
        name = event.target.dataset.experiment
        dom.fill(f"#{name}-answer", view.EXPERIMENTS[name](SYSTEM))
