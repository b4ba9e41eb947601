"""A draw that is a round of door prizes or an arisan. Its series hears the result as soon as there is one."""

from peluang.draw.sealing import Draw
from peluang.errors import InputError
from peluang.prizes import sealed_rounds
from peluang.prizes.steps import Stamp
from peluang_site.loop.shelves import Change
from peluang_site.loop.visit import World
from peluang_site.tools.draw.model import DrawTool
from peluang_site.widgets.kept.series import SERIES


def abandonment(model: DrawTool, seal: str) -> InputError | None:
    """Why this draw cannot be finished, if its series gave up on it."""
    for series in model.series.things.values():
        if sealed_rounds.has_abandoned(series, seal):
            return InputError(
                "This seal was abandoned in “{name}”, so it cannot be finished.", name=SERIES.title(series)
            )
    return None


def hand_back(model: DrawTool, finished: Draw, world: World) -> list[Change]:
    """The effects that log the result in each series that waits for it."""
    changes = []
    for key, series in model.series.things.items():
        if sealed_rounds.waits_for(series, finished.seal):
            changes.append(
                Change(SERIES, key, sealed_rounds.take_back(finished, Stamp(world.new_key(), world.time)))
            )
    return changes
