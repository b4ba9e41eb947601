"""What every screen of the league page builds on."""

from typing import TYPE_CHECKING

from peluang.league.model import League
from peluang_site.browser import dom
from peluang_site.tools.league.library import library

if TYPE_CHECKING:
    from peluang_site.tools.league.page import View


class Screen:
    def __init__(self, page: "View") -> None:
        self.page = page
        self.listen()

    def listen(self) -> None:
        """Set up the handlers, once."""

    def show(self) -> None:
        """Draw the screen, when it is entered and after each change."""

    @property
    def league(self) -> League:
        assert self.page.book
        return self.page.book.league

    def keep(self, league: League, typed_in: str = "") -> None:
        assert self.page.book
        library().change(self.page.book, league, typed_in)

    def commit(self, league: League, done: str, then: str = "", **place: str) -> None:
        """Make a change, say so, and show it."""
        self.keep(league)
        dom.toast(done)
        if then:
            self.page.go(then, **place)
        else:
            self.page.route()
