"""Changing the night that is being entered. Every change is stored, so the night survives a reload."""

from collections.abc import Callable

from peluang.errors import Message
from peluang.league import editing
from peluang.league.live import steps
from peluang.league.model import League, Night
from peluang.randomness import Source
from peluang_site.loop.effects import After
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.league import changes
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.entry.model import Entry, Refused, ShowFault
from peluang_site.views.faults import Fault


class Lots:
    """A source that gives the same answers again after `rewind`, wherever it is asked the same."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._turn = 0
        self._drawn: dict[tuple[int, int], int] = {}

    def rewind(self) -> None:
        self._turn = 0

    def below(self, n: int, /) -> int:
        self._turn += 1
        if (self._turn, n) not in self._drawn:
            self._drawn[self._turn, n] = self._source.below(n)
        return self._drawn[self._turn, n]


def change(
    model: Leagues,
    screen: Entry,
    world: World,
    what: Message,
    step: Callable[[Night], Night],
    typed_in: str = "",
) -> Next[Leagues]:
    """Apply a step to the night, and keep its seats and winnings up with it."""
    night_id = model.night.id
    lots = Lots(world.source)

    def change_league(league: League) -> League:
        lots.rewind()  # On another tab's version, the same players move to the same seats.
        return editing.change_draft(league, night_id, lambda night: steps.apply(night, step, lots))

    if typed_in:
        others = {field: each for field, each in screen.refused.items() if field != typed_in}
        screen = screen._replace(refused=others)
    else:
        screen = screen.with_stored_values()
    return changes.change(model._replace(screen=screen), what, change_league, typed_in)


def refuse(model: Leagues, screen: Entry, text: str, fault: Fault, seconds: float = 0) -> Next[Leagues]:
    """Leave the text in its field, and say after so many seconds what is wrong with it."""
    screen = screen._replace(refused={**screen.refused, fault.field: Refused(text, fault)})
    return model._replace(screen=screen), [After(seconds, ShowFault(fault.field), name="fault")]
