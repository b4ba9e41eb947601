"""Reading the stored clock while it is on screen. A tick that is late or lost changes nothing."""

from peluang.league.live import clock, steps
from peluang.league.live.model import Live
from peluang_site.loop.effects import After
from peluang_site.loop.requests import Announce
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.visit import World
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.entry.model import Entry
from peluang_site.tools.league.screens.live import clock_view
from peluang_site.tools.league.screens.live.model import Tick

SECOND = 1000


def on_screen(model: Leagues) -> Live | None:
    """The live night whose clock is on screen, if any."""
    if model.is_on_screen and isinstance(model.screen, Entry):
        return model.night.live
    return None


def alarms(model: Leagues) -> list[clock.Alarm]:
    """The alarms of every night in play, whichever screen or tool is shown."""
    found = []
    for league in model.shelf.things.values():
        night = league.draft.night if league.draft else None
        if night and night.live and not steps.has_winner(night):
            found += clock.alarms(night.live.clock, night.live.setup.levels)
    return sorted(found)


def keep_time(model: Leagues, world: World) -> Next[Leagues]:
    """Read the clock after any message, announce a new level, and wake when its next second is."""
    screen = model.screen
    if not isinstance(screen, Entry):
        return model, []
    live = on_screen(model)
    if live is None:
        return model._replace(screen=screen._replace(time=None)), []

    before = screen.time
    time = clock.read(live.clock, live.setup.levels, world.milliseconds)
    effects: list[Effect] = []
    if before and before.row != time.row:
        blinds = clock_view.blinds(live.setup.levels[time.row])
        effects.append(Announce(f"{clock_view.level_name(live, time.row)}: {blinds}"))
    if live.clock.since is not None:
        effects.append(After((time.left % SECOND or SECOND) / SECOND, Tick(), name="tick"))
    return model._replace(screen=screen._replace(time=time)), effects
