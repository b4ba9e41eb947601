"""What the league's screens share: the league that is open, its standings, and moving between screens."""

from peluang.errors import Message
from peluang.league import standings
from peluang.league.library import Step
from peluang.league.model import League
from peluang.league.scoring import Scorer
from peluang.slicing import slices
from peluang.slicing.work import Outcome, Work, finish
from peluang.storage.signals import Signal
from peluang_site.browser import dom, events, links
from peluang_site.browser.page import Page
from peluang_site.views.language import say
from peluang_site.widgets.unmoved import LeagueState

SECONDS_BEFORE_PROGRESS_BAR = 0.15


class Workspace:
    """The page listens to `moved`, and shows the screen that the link then names."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.state = page.visit.one(LeagueState)
        self.library = self.state.library
        self.leagues = self.library.leagues
        # The key of the league that is open, or "".
        self.key = ""
        self.shown_screen = ""
        self.moved = Signal()
        self.changed = Signal()
        self._scorer = Scorer()
        self._scored: tuple[League, standings.Season] | None = None

    @property
    def league(self) -> League:
        """The league that is open. Only the shelf is shown without one."""
        league = self.leagues.get(self.key)
        assert league
        return league

    def change(self, what: Message, step: Step, typed_in: str = "") -> None:
        """Apply a step to the open league. `what` names it for Undo."""
        self.library.change(self.key, what, step, typed_in)
        self.changed.send()

    def say_when_saved(self, message: Message) -> None:
        """Show the message once the store has every change. A failure has its own notice."""

        async def wait() -> None:
            await self.leagues.save()
            if not self.leagues.failing:
                dom.toast(say(message))

        events.spawn(wait())

    def go(self, screen: str, player: str = "") -> None:
        """Show another screen, so that Back returns to this one."""
        links.push(league=self.key, view=screen, player=player)
        self.moved.send()

    def open_new(self, league: League) -> None:
        """Add a league, and show its standings."""
        self.key = self.state.add(league)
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

    def season_at_once(self) -> standings.Season:
        """The same, for a tap that cannot wait: a browser lets us copy only during the tap."""
        if not self._scored or self._scored[0] is not self.league:
            self._scored = self.league, finish(standings.season(self.league, self._scorer))
        return self._scored[1]
