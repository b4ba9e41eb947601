"""Which screen the link names. The link holds the place, so that Back and a reload keep it."""

from collections.abc import Mapping

from peluang.league import roster
from peluang.league.model import League
from peluang_site.loop.requests import Focus, WriteLink
from peluang_site.loop.running import Effect, Next
from peluang_site.tools.league.model import Leagues, Route, Screen
from peluang_site.tools.league.screens.entry.model import Entry
from peluang_site.tools.league.screens.handed import model as handed
from peluang_site.tools.league.screens.importing.model import Importing
from peluang_site.tools.league.screens.nights.model import Nights
from peluang_site.tools.league.screens.players.model import Player, Roster
from peluang_site.tools.league.screens.posted import model as posted
from peluang_site.tools.league.screens.rules.model import RulesScreen
from peluang_site.tools.league.screens.shelf.model import NewLeague
from peluang_site.tools.league.screens.standings.model import Standings

FIRST_MODELS: Mapping[str, Screen] = {
    "shelf": NewLeague(),
    "standings": Standings(),
    "nights": Nights(),
    "entry": Entry(),
    "import": Importing(),
    "players": Roster(),
    "player": Player(),
    "rules": RulesScreen(),
}


def link_to(key: str, screen: str, player: str = "") -> dict[str, str]:
    """The link of a screen of the league with this key."""
    fields = {"league": key, "view": screen, "player": player}
    return {name: value for name, value in fields.items() if value}


def go(model: Leagues, link: Mapping[str, str]) -> Next[Leagues]:
    """Move to this link, so that Back returns to the present one."""
    return model._replace(link=link), [WriteLink(link, push=True)]


def route_of(link: Mapping[str, str], leagues: Mapping[str, League]) -> Route:
    """The screen that the link names, or the nearest that can be shown."""
    if "night" in link:
        return Route("handed", about=link["night"])
    if "standings" in link:
        return Route("posted", about=link["standings"])
    screen = link.get("view", "")
    key = link.get("league", "")
    if not key and len(leagues) == 1:
        (key,) = leagues
    if screen == "shelf" or key not in leagues:
        return Route("shelf")

    league = leagues[key]
    if screen == "entry":
        return Route("entry", key, league.draft.night.id) if league.draft else Route("standings", key)
    if screen == "player":
        player = roster.current_name(league, link.get("player", ""))
        return Route("player", key, player) if player in league.roster else Route("players", key)
    return Route(screen if screen in FIRST_MODELS else "standings", key)


def follow_link(model: Leagues, moves_focus: bool) -> Next[Leagues]:
    """Show the screen that the link now names. All that belonged to the last route ends with it."""
    route = route_of(model.link, model.shelf.things)
    model = model._replace(link=_exact_link(model.link, route))
    if route == model.route:
        return model, []

    effects: list[Effect] = []
    if moves_focus and route.screen != model.route.screen:
        effects.append(Focus("#league-name" if route.league else "h1"))
    screen: Screen
    if route.screen == "handed":
        screen = handed.opened(route.about, model.link.get("into", ""), model.shelf.things)
    elif route.screen == "posted":
        screen = posted.Posting()
        effects.append(posted.unpack(route.about))
    else:
        screen = FIRST_MODELS[route.screen]
    moved = model._replace(route=route, screen=screen)
    if moved.season is None:
        moved = moved._replace(scored=None)
    return moved, effects


def _exact_link(link: Mapping[str, str], route: Route) -> Mapping[str, str]:
    """Name what the link left open, so that a league or a player who is added later moves nobody."""
    if route.screen in ("handed", "posted"):
        return link
    if "league" not in link or route.screen == "players":
        return link_to(route.league, route.screen, route.about if route.screen == "player" else "")
    return link
