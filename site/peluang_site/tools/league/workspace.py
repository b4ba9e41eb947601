"""What the league's screens share: the league that is open, its standings, and moving between screens."""

from peluang import slices
from peluang.league import standings
from peluang.league.model import League
from peluang.league.scoring import Scorer
from peluang.signals import Signal
from peluang.work import Outcome, Work
from peluang_site.browser import dom, links
from peluang_site.browser.page import Page
from peluang_site.tools.league.library import OpenLeague
from peluang_site.tools.league.state import LeagueState

SECONDS_BEFORE_PROGRESS_BAR = 0.15


class Workspace:
    """The page listens to `moved`, and shows the screen that the link then names."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.state = page.visit.state(LeagueState)
        self.library = self.state.library
        self.opened: OpenLeague | None = None
        self.shown_screen = ""
        self.moved = Signal()
        self._scorer = Scorer()
        self._scored: tuple[League, standings.Season] | None = None

    @property
    def league(self) -> League:
        """The league that is open. Only the shelf is shown without one."""
        assert self.opened
        return self.opened.league

    def keep(self, league: League, typed_in: str = "") -> None:
        """Make this the open league, without drawing anything."""
        assert self.opened
        self.library.change(self.opened, league, typed_in)

    def go(self, screen: str, player: str = "") -> None:
        """Show another screen, so that Back returns to this one."""
        links.push(league=self.opened.key if self.opened else "", view=screen, player=player)
        self.moved.send()

    def open_new(self, league: League) -> None:
        """Add a league, and show its standings."""
        self.opened = self.state.add(league)
        self.go("standings")

    async def with_progress(self, work: Work[Outcome]) -> Outcome:
        """Do long work in slices, under a progress bar if it lasts."""
        self.page.later("busy", SECONDS_BEFORE_PROGRESS_BAR, lambda: dom.show("#busy"))
        try:
            return await slices.finish(work)
        finally:
            self.page.stop("busy")
            dom.hide("#busy")

    async def season(self) -> standings.Season:
        """The open league's standings, worked out again only after a change."""
        league = self.league
        if not self._scored or self._scored[0] is not league:
            season = await self.with_progress(standings.season(league, self._scorer))
            self._scored = league, season
        return self._scored[1]
