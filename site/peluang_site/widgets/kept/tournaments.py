"""Tournaments."""

from collections.abc import Mapping

from peluang.errors import Message
from peluang.slicing.work import Work
from peluang.tournament import formats
from peluang.tournament.model import GROUPS, KNOCKOUT, LEAGUE, Tournament
from peluang_site.loop.kinds import OnShelf
from peluang_site.views.language import _, ngettext, say

FORMAT_NAMES = {
    KNOCKOUT: Message("Knockout"),
    LEAGUE: Message("Everyone plays everyone"),
    GROUPS: Message("Groups, then a knockout"),
}


class TournamentKind(OnShelf[Tournament]):
    name = "tournaments"
    called = Message("Tournaments")
    tool = "tournament"

    def loads(self, text: str) -> Work[Tournament]:
        return formats.loads(text)

    def dumps(self, thing: Tournament) -> str:
        return formats.dumps(thing)

    def title(self, thing: Tournament) -> str:
        return thing.title or _("Tournament")

    def retitled(self, thing: Tournament, title: str) -> Tournament:
        return thing._replace(title=title)

    def about(self, thing: Tournament) -> str:
        entrants = ngettext("{count} entrant", "{count} entrants", len(thing.entrants))
        return f"{say(FORMAT_NAMES[thing.format])} · {entrants}"

    def link(self, key: str, thing: Tournament) -> Mapping[str, str]:
        return {"id": key}


TOURNAMENTS = TournamentKind()
