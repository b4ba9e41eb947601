"""All that the league page knows, and the messages that are not about one screen."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang.errors import InputError, Message
from peluang.league.model import League, Night
from peluang.league.standings import Season
from peluang_site.loop.shelves import Shelf
from peluang_site.tools.league.screens.entry.model import Entry
from peluang_site.tools.league.screens.handed.model import Handing
from peluang_site.tools.league.screens.importing.model import Importing
from peluang_site.tools.league.screens.live.model import Device
from peluang_site.tools.league.screens.nights.model import Nights
from peluang_site.tools.league.screens.players.model import Player, Roster
from peluang_site.tools.league.screens.posted.model import Posting
from peluang_site.tools.league.screens.rules.model import RulesForm, RulesScreen
from peluang_site.tools.league.screens.shelf.model import NewLeague
from peluang_site.tools.league.screens.standings.model import Standings
from peluang_site.widgets.backup.model import Backups
from peluang_site.widgets.kept.leagues import LEAGUES, LeagueKind
from peluang_site.widgets.undo.stack import Undos

Screen = (
    NewLeague | Posting | Handing | Standings | Nights | Entry | Importing | Roster | Player | RulesScreen
)


class Route(NamedTuple):
    """The screen that is shown, and the key of its league, if it has one.

    `about` is the player's name, the id of the night being entered, or what a link has packed.
    """

    screen: str = "shelf"
    league: str = ""
    about: str = ""


class Desk(NamedTuple):
    """What this tab keeps for one league, whichever screen is shown.

    `new_night` is the id of the night that was just saved or imported, until a backup is made.
    """

    undos: Undos = ()
    new_night: str = ""
    rules: RulesForm | None = None


class Scored(NamedTuple):
    """The standings of one version of a league."""

    league: League
    season: Season


class Leagues(NamedTuple):
    """The `route` follows from the `link` and the `shelf`, and `screen` is the model of the route's screen.

    `scoring` is the version of the league whose standings are being worked out. Until they are, `scored`
    may be of an earlier version, so that what is on the screen stays there.

    The clock's page keeps its night as a league of another `kind`. That is `unsaved` until it is changed.
    """

    kind: LeagueKind = LEAGUES
    unsaved: League | None = None
    shelf: Shelf[League] = Shelf()
    link: Mapping[str, str] = {}
    route: Route = Route()
    screen: Screen = NewLeague()
    desks: Mapping[str, Desk] = {}
    scored: Scored | None = None
    scoring: League | None = None
    is_on_screen: bool = False
    backups: Backups = Backups()
    device: Device = Device()

    @property
    def key(self) -> str:
        """The key of the league that is open, or ""."""
        return self.route.league

    @property
    def league(self) -> League:
        """The league that is open."""
        return self.shelf.things[self.key]

    @property
    def night(self) -> Night:
        """The night that is being entered."""
        assert self.league.draft
        return self.league.draft.night

    @property
    def season(self) -> Season | None:
        """The standings of the league as it now is, once they have been worked out."""
        if self.scored and self.scored.league is self.shelf.things.get(self.key):
            return self.scored.season
        return None

    @property
    def desk(self) -> Desk:
        """The desk of the league that is open."""
        return self.desks.get(self.key, Desk())

    def with_desk(self, desk: Desk) -> "Leagues":
        """The model with this desk for the league that is open."""
        return self._replace(desks={**self.desks, self.key: desk})

    def with_league(self, key: str, league: League) -> "Leagues":
        """The model with this league on the shelf."""
        return self._replace(shelf=self.shelf._replace(things={**self.shelf.things, key: league}))


class Go(NamedTuple):
    """Show another screen of the league."""

    screen: str
    player: str = ""


class ShowMoreRows(NamedTuple):
    pass


class TakeBack(NamedTuple):
    """Undo a change to the league of this key. `typed_in` is the field that it was typed in, if any."""

    key: str
    before: League
    after: League
    typed_in: str


class Saved(NamedTuple):
    """The store has had its turn to write this change."""

    what: Message


class ScoringFailed(NamedTuple):
    league: League
    error: InputError
