"""Gift exchanges."""

from collections.abc import Mapping

from peluang.errors import Message
from peluang.gifts import formats
from peluang.gifts.model import Exchange
from peluang.slicing.work import Work
from peluang_site.loop.kinds import OnShelf
from peluang_site.views.language import _, date_text, ngettext


class ExchangeKind(OnShelf[Exchange]):
    name = "gifts"
    called = Message("Gift exchanges")
    tool = "gifts"

    def loads(self, text: str) -> Work[Exchange]:
        return formats.loads(text)

    def dumps(self, thing: Exchange) -> str:
        return formats.dumps(thing)

    def title(self, thing: Exchange) -> str:
        return thing.details.title or _("Gift exchange")

    def retitled(self, thing: Exchange, title: str) -> Exchange:
        return thing._replace(details=thing.details._replace(title=title))

    def about(self, thing: Exchange) -> str:
        people = ngettext("{count} person", "{count} people", len(thing.people))
        return f"{people} · {date_text(thing.details.date)}" if thing.details.date else people

    def link(self, key: str, thing: Exchange) -> Mapping[str, str]:
        return {"id": key}


EXCHANGES = ExchangeKind()
