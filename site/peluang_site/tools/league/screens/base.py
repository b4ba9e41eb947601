"""What every screen of the league page builds on."""

from peluang.league.model import League
from peluang_site.browser import dom
from peluang_site.tools.league.workspace import Workspace


class Screen:
    """One part of the league page."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.page = workspace.page
        self.listen()

    def listen(self) -> None:
        """Set up the handlers, once."""

    def show(self) -> None:
        """Draw the screen, when it is entered and after each change."""

    @property
    def league(self) -> League:
        """The league that is open."""
        return self.workspace.league

    def commit(self, league: League, message: str, then: str = "", player: str = "") -> None:
        """Make a change and say so. Then go to the screen named, or draw this one again."""
        self.workspace.keep(league)
        dom.toast(message)
        if then:
            self.workspace.go(then, player)
        else:
            self.workspace.moved.send()
