"""What the league page keeps for the visit."""

from peluang.league.model import League
from peluang_site.browser import database, saving
from peluang_site.tools.league.library import Library


class LeagueState:
    """The library, on IndexedDB. It saves each change and follows other tabs, whichever page is open."""

    def __init__(self) -> None:
        store = database.Database("peluang.leagues", "leagues")
        self.library = Library(store)
        saving.keep_saved(self.library.leagues, store)

    def add(self, league: League) -> str:
        """Add a league, ask the browser to keep it, and return its key."""
        database.ask_to_persist()
        return self.library.leagues.add(league)
