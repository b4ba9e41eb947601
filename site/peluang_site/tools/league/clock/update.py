"""The timer always has a night on show: the one in the link, or the newest, or a ready one."""

from functools import partial
from typing import NamedTuple

from peluang.league import entry
from peluang.league.live import clock as timing
from peluang.league.live import steps
from peluang.league.model import Draft, League, Night
from peluang_site.loop.kinds import moved_to_bin
from peluang_site.loop.requests import Confirm, Reveal, WriteLink
from peluang_site.loop.running import Next, Program
from peluang_site.loop.shelves import Add, Delete, Follow
from peluang_site.loop.visit import World
from peluang_site.tools.league import update as league
from peluang_site.tools.league.clock import view
from peluang_site.tools.league.model import Leagues, Route
from peluang_site.tools.league.screens.entry.model import DiscardNight, Entry
from peluang_site.tools.league.screens.live import clock
from peluang_site.tools.league.screens.shelf.model import Deleted
from peluang_site.views.language import _
from peluang_site.widgets.kept.leagues import CLOCKS


class NewNight(NamedTuple):
    """Put the night of this key in the bin, and get ready for another."""

    key: str


def update(model: Leagues, message: object, world: World) -> Next[Leagues]:
    changed, effects = _answer(model, message, world)
    changed = _with_a_night(changed, world)
    changed, ticking = clock.keep_time(changed, world)
    return changed, [*effects, *ticking]


def _answer(model: Leagues, message: object, world: World) -> Next[Leagues]:
    match message:
        case DiscardNight() if model.league is not model.unsaved:
            question = _("Delete this night and start a new one? The blinds and the buy-in stay.")
            return model, [Confirm(f"{question} {moved_to_bin()}", NewNight(model.key))]
        case DiscardNight():
            return model, []
        case NewNight(key) if key == model.key:
            new_key = world.new_key()
            ready = _next_night(model.league, model.night, new_key, world.today)
            model = model.with_league(new_key, ready)._replace(link={})
            binning = Delete(CLOCKS, key, partial(Deleted, key))
            return model, [Add(CLOCKS, new_key, ready), binning, WriteLink({}), Reveal("h1")]
    return league.answer(model, message, world)


def _next_night(last: League, night: Night, key: str, date: str) -> League:
    """An empty night with the blinds and prices of the last, whose players can be ticked."""
    players = tuple(dict.fromkeys([*last.roster, *(result.player for result in night.results)]))
    empty = steps.start(entry.start(last._replace(nights=(night,)), date), last)._replace(id=key)
    return last._replace(roster=players, draft=Draft(empty))


def _with_a_night(model: Leagues, world: World) -> Leagues:
    """The ready night is not stored until something changes it."""
    stored = {
        key: each for key, each in model.shelf.things.items() if each is not model.unsaved and each.draft
    }
    if stored:
        linked = model.link.get("league", "")
        key = linked if linked in stored else max(stored)
        return _showing(model._replace(shelf=model.shelf._replace(things=stored), unsaved=None), key)
    if model.unsaved is None or CLOCKS.date(model.unsaved) != world.today:
        return _ready(model, world.new_key(), _("Poker night"), world.today)
    return model.with_league(model.key, model.unsaved)


def _ready(model: Leagues, key: str, name: str, date: str) -> Leagues:
    ready = _next_night(League(name), Night(), key, date)
    return _showing(model._replace(shelf=model.shelf._replace(things={key: ready}), unsaved=ready), key)


def _showing(model: Leagues, key: str) -> Leagues:
    if key == model.key:
        return model
    model = model._replace(route=Route("entry", key))
    live = steps.live_of(model.night)
    return model._replace(screen=Entry(time=timing.read(live.clock, live.setup.levels, 0)))


PROGRAM = Program(_ready(Leagues(CLOCKS), "first", "", ""), update, view.view, [Follow(CLOCKS)])
