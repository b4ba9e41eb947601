"""The host's sealed draws, on localStorage."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from peluang.draw.saved import SavedDraws
from peluang.draw.sealing import Draw
from peluang_site.loop.running import Loop
from peluang_site.loop.visit import Visit


def saved_draws(visit: Visit) -> SavedDraws:
    """For `visit.one`."""
    return SavedDraws(visit.browser.device)


class OnDevice(NamedTuple):
    """The draws by their seals, newest first. Those that are `unsaved` would not outlast a reload."""

    draws: Mapping[str, Draw] = {}
    unsaved: frozenset[str] = frozenset()
    has_unread: bool = False


class DrawsListed(NamedTuple):
    on_device: OnDevice


class ListDraws(NamedTuple):
    """Answer at once with `DrawsListed`."""

    def run(self, loop: Loop[Any]) -> None:
        saved = loop.visit.one(saved_draws)
        draws, unread = saved.listing()
        by_seal = {draw.seal: draw for draw in draws}
        unsaved = frozenset(seal for seal, draw in by_seal.items() if not saved.is_stored(draw))
        loop.send(DrawsListed(OnDevice(by_seal, unsaved, unread > 0)))


class ForgetDraw(NamedTuple):
    """Remove the draw at once, secret and all."""

    draw: Draw

    def run(self, loop: Loop[Any]) -> None:
        loop.visit.one(saved_draws).delete(self.draw)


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
