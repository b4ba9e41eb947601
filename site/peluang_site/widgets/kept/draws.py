"""The host's sealed draws, on localStorage."""

from collections.abc import Callable
from typing import Any, NamedTuple

from peluang.draw.saved import SavedDraws
from peluang.draw.sealing import Draw
from peluang_site.loop.running import Loop
from peluang_site.loop.visit import Visit


def saved_draws(visit: Visit) -> SavedDraws:
    """For `visit.one`."""
    return SavedDraws(visit.browser.device)


class KeepDraw(NamedTuple):
    """Store the draw at once."""

    draw: Draw

    def run(self, loop: Loop[Any]) -> None:
        loop.visit.one(saved_draws).save(self.draw)


class FindDraw(NamedTuple):
    """Answer at once with `then(draw)`, if the draw with this seal is on the device."""

    seal: str
    then: Callable[[Draw], object]

    def run(self, loop: Loop[Any]) -> None:
        draw = loop.visit.one(saved_draws).load(self.seal)
        if draw:
            loop.send(self.then(draw))
