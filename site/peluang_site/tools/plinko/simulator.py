"""The simulation below the game, which sets a million rounds beside the exact return."""

from peluang.plinko import simulation
from peluang.plinko.rules import Curve
from peluang.randomness import SYSTEM
from peluang.slicing import slices
from peluang_site.browser import dom
from peluang_site.browser.page import Page
from peluang_site.tools.plinko import view
from peluang_site.views.language import _


class Simulator:
    """Its Run and Stop buttons, and its table."""

    def __init__(self, page: Page) -> None:
        self.page = page
        page.on_click("#simulate", lambda: page.run("simulate", self.simulate()))
        page.on_click("#stop", self.stop)

    async def simulate(self) -> None:
        samples: dict[Curve, simulation.Sample] = {}
        all_rounds = len(Curve) * simulation.ROUNDS
        _draw_buttons(running=True)
        for curve in Curve:
            for sample in simulation.simulate(curve, SYSTEM):
                samples[curve] = sample
                played = sum(each.rounds for each in samples.values())
                dom.find("#simulated").setAttribute("value", str(played / all_rounds))
                dom.fill("#samples", view.samples(samples))
                await slices.pause()
        _draw_buttons(running=False)
        dom.announce(_("The simulation has finished."))

    def stop(self) -> None:
        self.page.stop("simulate")
        _draw_buttons(running=False)


def _draw_buttons(running: bool) -> None:
    dom.enable("#simulate", not running)
    dom.enable("#stop", running)
