"""Poker leagues, and the nights of the blind timer."""

from collections.abc import Mapping

from peluang.errors import Message
from peluang.league import formats, versions
from peluang.league.model import League
from peluang.slicing.work import Work
from peluang_site.loop.kinds import OnShelf
from peluang_site.views.language import _, ngettext


class LeagueKind(OnShelf[League]):
    name = "leagues"
    called = Message("Leagues")
    tool = "league"

    def loads(self, text: str) -> Work[League]:
        return formats.loads(text)

    def dumps(self, thing: League) -> str:
        return formats.dumps(thing)

    def title(self, thing: League) -> str:
        return thing.name

    def retitled(self, thing: League, title: str) -> League:
        return thing._replace(name=title)

    def date(self, thing: League) -> str:
        return max((night.date for night in thing.nights), default="")

    def has_led_to(self, earlier: League, later: League) -> bool:
        return versions.has_led_to(earlier, later)

    def about(self, thing: League) -> str:
        nights = ngettext("{count} night", "{count} nights", len(thing.nights))
        players = ngettext("{count} player", "{count} players", len(thing.roster))
        if thing.draft:
            return f"{nights} · {players} · {_('an unfinished night')}"
        return f"{nights} · {players}"

    def link(self, key: str, thing: League) -> Mapping[str, str]:
        return {"league": key}


class ClockKind(LeagueKind):
    """A night with no league is kept as a league that has only its draft."""

    name = "clocks"
    called = Message("Blind timer")
    tool = "clock"

    def date(self, thing: League) -> str:
        return thing.draft.night.date if thing.draft else ""

    def about(self, thing: League) -> str:
        results = thing.draft.night.results if thing.draft else ()
        return ngettext("{count} player", "{count} players", len(results))


LEAGUES = LeagueKind()
CLOCKS = ClockKind()
