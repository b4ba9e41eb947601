"""The simulation below the game, which sets a million rounds beside the exact return."""

from typing import Any, NamedTuple

from peluang.plinko import simulation
from peluang.plinko.rules import Curve
from peluang.randomness import Source
from peluang.slicing import slices
from peluang_site.loop.effects import Stop
from peluang_site.loop.requests import Announce
from peluang_site.loop.running import Loop, Next
from peluang_site.loop.visit import World
from peluang_site.tools.plinko.model import Plinko, Sampled, Simulate, SimulationEnded, StopSimulating
from peluang_site.views.language import _

JOB = "simulation"


class RunSimulation(NamedTuple):
    """Answer with `Sampled` after each slice of rounds, and then with `SimulationEnded`."""

    source: Source

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._simulate(loop), JOB)

    async def _simulate(self, loop: Loop[Any]) -> None:
        for curve in Curve:
            for sample in simulation.simulate(curve, self.source):
                loop.send(Sampled(curve, sample))
                await slices.pause()
        loop.send(SimulationEnded())


def update(model: Plinko, message: object, world: World) -> Next[Plinko]:
    match message:
        case Simulate() if not model.is_simulating:
            return model._replace(samples={}, is_simulating=True), [RunSimulation(world.source)]
        case Sampled(curve, sample):
            return model._replace(samples={**model.samples, curve: sample}), []
        case StopSimulating():
            return model._replace(is_simulating=False), [Stop(JOB)]
        case SimulationEnded():
            return model._replace(is_simulating=False), [Announce(_("The simulation has finished."))]
    return model, []
