"""The league page. The fragment names the league and the screen, so Back and reload keep the place."""

from peluang.league import standings
from peluang.league.model import League
from peluang.league.scoring import Scorer
from peluang.work import Outcome, Work
from peluang_site.browser import dom, events, links
from peluang_site.browser.page import Event, Page
from peluang_site.tools.league.library import Book, library
from peluang_site.tools.league.screens.backups import screen as backups
from peluang_site.tools.league.screens.entry import screen as entry
from peluang_site.tools.league.screens.importing import screen as importing
from peluang_site.tools.league.screens.players import screen as players
from peluang_site.tools.league.screens.rules import screen as rules
from peluang_site.tools.league.screens.season import screen as season
from peluang_site.tools.league.screens.shelf import screen as shelf
from peluang_site.views.language import _
from peluang_site.widgets.confirm.dialog import Confirmation

TABS = {"player": "players", "entry": "nights", "import": "nights"}
PATIENCE_SECONDS = 0.15


class View(Page):
    def open(self) -> None:
        self.book: Book | None = None
        self.loaded = False
        self.shown = ""
        self.confirmation = Confirmation(self)
        self.scorer = Scorer()
        self.scored: tuple[League, standings.Season] | None = None
        self.backups = backups.Backups(self)
        self.scoring = rules.Scoring(self)
        self.screens = {
            "shelf": shelf.Shelf(self),
            "posted": shelf.Posted(self),
            "standings": season.Standings(self),
            "nights": season.Nights(self),
            "entry": entry.Entry(self),
            "import": importing.Import(self),
            "players": players.Roster(self),
            "player": players.Player(self),
            "rules": self.scoring,
        }
        self.on("hashchange", "", lambda _event: self.route())
        self.on("click", "[data-go]", self.follow)
        self.on_click("#undo", self.undo)
        library().on_trouble, library().on_outside_change = self.draw_trouble, self.follow_other_tab
        self.run("load", self.load())

    def close(self) -> None:
        library().on_trouble = library().on_outside_change = lambda: None
        super().close()

    async def load(self) -> None:
        await library().load()
        self.loaded = True
        self.route()

    def follow_other_tab(self) -> None:
        """What is being typed into the rules or an import is left alone."""
        current = self.book and library().books.get(self.book.key)
        if current and (current is self.book or self.shown in ("rules", "import")):
            self.book = current
        else:
            self.route()

    def follow(self, event: Event) -> None:
        self.go(event.target.dataset.go, player=event.target.getAttribute("data-player") or "")

    def go(self, screen: str, **place: str) -> None:
        links.push(league=self.book.key if self.book else "", view=screen, **place)
        self.route()

    def open_book(self, book: Book, screen: str = "standings") -> None:
        self.book = book
        self.go(screen)

    def route(self) -> None:
        if not self.loaded:
            return
        books, screen = library().books, links.read("view") or "standings"
        key = links.read("league") or (next(iter(books)) if len(books) == 1 else "")
        self.book = books.get(key) if screen != "shelf" and not links.read("standings") else None
        if not self.book:
            screen = "posted" if links.read("standings") else "shelf"
        elif (
            screen not in self.screens
            or screen == "posted"
            or (screen == "entry" and not self.book.league.draft)
        ):
            screen = "standings"
        self.show(screen)

    def show(self, screen: str) -> None:
        for work in ("screen", "import", "compare"):
            self.stop(work)
        arriving, self.shown = self.shown not in ("", screen), screen
        dom.show("#league-bar", bool(self.book))
        dom.show("#league-tabs", bool(self.book) and screen not in ("entry", "import"))
        dom.show("[data-screen]", False)
        dom.show(f"[data-screen~={screen}]")
        if self.book:
            dom.set_text("#league-name", self.book.league.name)
            dom.enable("#undo", bool(self.book.past))
        for tab in dom.find_all("#league-tabs button"):
            tab.setAttribute("aria-current", str(tab.dataset.go == TABS.get(screen, screen)).lower())
        dom.show("#rules-unsaved", screen != "rules" and self.scoring.unsaved)
        self.draw_trouble()
        self.backups.draw()
        if arriving:
            dom.focus("#league-name" if self.book else "h1")
        self.screens[screen].show()

    async def busy(self, work: Work[Outcome]) -> Outcome:
        """Do long work in slices, under a progress bar if it lasts."""
        self.later("busy", PATIENCE_SECONDS, lambda: dom.show("#busy"))
        try:
            return await events.finish(work)
        finally:
            self.stop("busy")
            dom.show("#busy", False)

    async def season(self) -> standings.Season:
        assert self.book
        league = self.book.league
        if not self.scored or self.scored[0] is not league:
            self.scored = league, await self.busy(standings.season(league, self.scorer))
        return self.scored[1]

    def undo(self) -> None:
        assert self.book
        draft = self.book.league.draft
        library().undo(self.book)
        dom.toast(_("Undone."))
        if self.book.league.draft not in (None, draft) and self.shown != "entry":
            self.go("entry")  # Where the change can be seen.
        else:
            self.route()

    def draw_trouble(self) -> None:
        newly_failing = library().failing and dom.find("#not-saving").hidden
        dom.show("#not-saving", library().failing)
        dom.show("#unread", bool(library().unread))
        dom.show("#collided", library().collided)
        if self.book and links.read("league") not in ("", self.book.key) and library().collided:
            links.write(league=self.book.key, view=self.shown, player=links.read("player"))
            dom.set_text("#league-name", self.book.league.name)
        if newly_failing and self.book:
            dom.reveal("#not-saving")
