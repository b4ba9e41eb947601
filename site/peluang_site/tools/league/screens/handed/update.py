"""Adding a handed night to a league, once."""

from peluang.errors import Message
from peluang.league import handing
from peluang.league.handing import Handed
from peluang.league.model import League
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.shelves import Add
from peluang_site.loop.visit import World
from peluang_site.tools.league import changes
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.handed.model import Handing, TakeNight
from peluang_site.tools.league.words import named
from peluang_site.views.fields import Typed
from peluang_site.widgets.kept.leagues import LEAGUES


def update(model: Leagues, screen: Handing, message: object, world: World) -> Next[Leagues]:
    match message:
        case Typed("into", key):
            return model._replace(screen=screen._replace(into=key)), []
        case TakeNight(is_the_same) if isinstance(screen.handed, Handed):
            return _take(model, screen.handed, screen.into, is_the_same, world)
    return model, []


def _take(model: Leagues, handed: Handed, key: str, is_the_same: bool, world: World) -> Next[Leagues]:
    adding: list[Effect] = []
    if key not in model.shelf.things:
        key = world.new_key()
        model = model.with_league(key, League(handed.league, handed.rules))
        adding.append(Add(LEAGUES, key, model.shelf.things[key]))
    what = Message("the night of {night}", night=named(handed.night))
    model, effects = changes.commit(
        model, what, lambda league: handing.add(league, handed.night, is_the_same), then="standings", key=key
    )
    return model, [*adding, *effects]
