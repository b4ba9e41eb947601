"""Door prizes and arisan."""

from collections.abc import Mapping
from functools import lru_cache

from peluang.errors import Message
from peluang.prizes import formats
from peluang.prizes.model import Series
from peluang.prizes.standing import Standing
from peluang.slicing.work import Work
from peluang_site.loop.kinds import OnShelf
from peluang_site.views.language import _, ngettext


def _arisan_or_prizes(series: Series) -> str:
    return _("Arisan") if series.is_arisan else _("Door prizes")


@lru_cache(32)  # The list of series is shown again at each change to one of them.
def _counts(series: Series) -> tuple[int, int]:
    standing = Standing(series)
    return len(standing.entries), len(standing.wins)


class SeriesKind(OnShelf[Series]):
    name = "series"
    called = Message("Door prizes and arisan")
    tool = "prizes"

    def loads(self, text: str) -> Work[Series]:
        return formats.loads(text)

    def dumps(self, thing: Series) -> str:
        return formats.dumps(thing)

    def title(self, thing: Series) -> str:
        return thing.title or _arisan_or_prizes(thing)

    def retitled(self, thing: Series, title: str) -> Series:
        return thing._replace(title=title)

    def date(self, thing: Series) -> str:
        return thing.log[-1].time[:10] if thing.log else ""

    def has_led_to(self, earlier: Series, later: Series) -> bool:
        return earlier.has_led_to(later)

    def about(self, thing: Series) -> str:
        entry_count, win_count = _counts(thing)
        names = ngettext("{count} name", "{count} names", entry_count)
        winners = ngettext("{count} winner", "{count} winners", win_count)
        return f"{_arisan_or_prizes(thing)} · {names} · {winners}"

    def tool_of(self, thing: Series) -> str:
        return "arisan" if thing.is_arisan else "prizes"

    def link(self, key: str, thing: Series) -> Mapping[str, str]:
        return {"series": key}


SERIES = SeriesKind()
