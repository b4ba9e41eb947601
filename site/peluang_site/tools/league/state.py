"""What the league page keeps for the visit."""

from peluang.league.model import League
from peluang_site.browser import database, dom, events
from peluang_site.tools.league.library import Library, OpenLeague


class LeagueState:
    """The library, on IndexedDB. It saves each change and follows other tabs, whichever page is open."""

    def __init__(self) -> None:
        store = database.Database("peluang.leagues", "leagues")
        self.library = Library(store)
        store.changed_elsewhere.add_listener(lambda: events.spawn(self.library.follow_other_tab()))
        self.library.edited.add_listener(self._start_saving)
        self.library.save_ended.add_listener(lambda: dom.mark_document("saving", not self.library.is_saved))

    def _start_saving(self) -> None:
        dom.mark_document("saving", True)
        events.spawn(self.library.save())

    def add(self, league: League) -> OpenLeague:
        """Add a league, and ask the browser to keep it."""
        database.ask_to_persist()
        return self.library.add(league)
