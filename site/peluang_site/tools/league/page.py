"""The league page. The fragment names the league and the screen, so Back and reload keep the place."""

from js import Element

from peluang_site.browser import dom, links
from peluang_site.browser.page import Page
from peluang_site.tools.league.library import OpenLeague
from peluang_site.tools.league.screens.backups.screen import BackupsScreen
from peluang_site.tools.league.screens.base import Screen
from peluang_site.tools.league.screens.entry.screen import EntryScreen
from peluang_site.tools.league.screens.importing.screen import ImportScreen
from peluang_site.tools.league.screens.players.screen import PlayerScreen, RosterScreen
from peluang_site.tools.league.screens.rules.screen import RulesScreen
from peluang_site.tools.league.screens.season.screen import NightsScreen, StandingsScreen
from peluang_site.tools.league.screens.shelf.screen import PostedScreen, ShelfScreen
from peluang_site.tools.league.workspace import Workspace
from peluang_site.views.language import _

# The tab that is lit for a screen that has none of its own.
PARENT_TAB = {"player": "players", "entry": "nights", "import": "nights"}


class LeaguePage(Page):
    """Shows the screen that the link names."""

    def open(self) -> None:
        workspace = Workspace(self)
        self.workspace = workspace
        self.library = workspace.library
        self.loaded = False
        self.backups = BackupsScreen(workspace)
        self.rules = RulesScreen(workspace)
        self.screens: dict[str, Screen] = {
            "shelf": ShelfScreen(workspace),
            "posted": PostedScreen(workspace),
            "standings": StandingsScreen(workspace),
            "nights": NightsScreen(workspace),
            "entry": EntryScreen(workspace),
            "import": ImportScreen(workspace),
            "players": RosterScreen(workspace),
            "player": PlayerScreen(workspace),
            "rules": self.rules,
        }
        workspace.moved.add_listener(self.follow_link)
        self.on_window("hashchange", self.follow_link)
        self.on("click", "[data-go]", self.follow_button)
        self.on_click("#undo", self.undo)
        self.on_signal(self.library.save_ended, self.draw_trouble)
        self.on_signal(self.library.changed_elsewhere, self.follow_other_tab)
        self.run("load", self.load())

    async def load(self) -> None:
        await self.library.load()
        self.loaded = True
        self.follow_link()

    def follow_other_tab(self) -> None:
        """Show another tab's change. What is being typed into the rules or an import is left alone."""
        opened = self.workspace.opened
        latest = self.library.leagues.get(opened.key) if opened else None
        is_typing = self.workspace.shown_screen in ("rules", "import")
        if latest and (latest is opened or is_typing):
            self.workspace.opened = latest
        else:
            self.follow_link()

    def follow_button(self, button: Element) -> None:
        self.workspace.go(dom.data(button, "go"), dom.data(button, "player"))

    def linked_league(self) -> OpenLeague | None:
        """The league that the link names. With none named, the only one there is."""
        leagues = self.library.leagues
        if links.read("standings") or links.read("view") == "shelf":
            return None
        if not links.read("league") and len(leagues) == 1:
            return next(iter(leagues.values()))
        return leagues.get(links.read("league"))

    def linked_screen(self) -> str:
        """The screen that the link names, or the nearest one that can be shown."""
        if not self.workspace.opened:
            return "posted" if links.read("standings") else "shelf"
        screen = links.read("view")
        if screen not in self.screens or screen == "posted":
            return "standings"
        if screen == "entry" and not self.workspace.league.draft:
            return "standings"
        return screen

    def follow_link(self) -> None:
        if self.loaded:
            self.workspace.opened = self.linked_league()
            self.show(self.linked_screen())

    def show(self, screen: str) -> None:
        for task in ("screen", "import", "compare"):
            self.stop(task)
        came_from_another = self.workspace.shown_screen not in ("", screen)
        self.workspace.shown_screen = screen
        dom.hide("[data-screen]")
        dom.show(f"[data-screen~={screen}]")
        self.draw_bar(screen)
        dom.show("#rules-unsaved", screen != "rules" and self.rules.has_unsaved_changes())
        self.draw_trouble()
        self.backups.show()
        if came_from_another:
            dom.focus("#league-name" if self.workspace.opened else "h1")
        self.screens[screen].show()

    def draw_bar(self, screen: str) -> None:
        """Draw the league's name, Undo and the tabs."""
        opened = self.workspace.opened
        dom.show("#league-bar", opened is not None)
        dom.show("#league-tabs", opened is not None and screen not in ("entry", "import"))
        if opened:
            dom.set_text("#league-name", opened.league.name)
            dom.enable("#undo", bool(opened.earlier))
        for tab in dom.find_all("#league-tabs button"):
            dom.set_aria(tab, "current", dom.data(tab, "go") == PARENT_TAB.get(screen, screen))

    def undo(self) -> None:
        opened = self.workspace.opened
        assert opened
        draft_before = opened.league.draft
        self.library.undo(opened)
        dom.toast(_("Undone."))
        brought_back_a_draft = opened.league.draft not in (None, draft_before)
        if brought_back_a_draft and self.workspace.shown_screen != "entry":
            self.workspace.go("entry")  # Where the change can be seen.
        else:
            self.follow_link()

    def draw_trouble(self) -> None:
        library, opened = self.library, self.workspace.opened
        newly_failing = library.failing and dom.find("#not-saving").hidden
        dom.show("#not-saving", library.failing)
        dom.show("#unread", bool(library.unread))
        dom.show("#collided", library.collided)
        if not opened:
            return
        became_a_copy = library.collided and links.read("league") not in ("", opened.key)
        if became_a_copy:
            links.write(league=opened.key, view=self.workspace.shown_screen, player=links.read("player"))
            dom.set_text("#league-name", opened.league.name)
        if newly_failing:
            dom.reveal("#not-saving")
