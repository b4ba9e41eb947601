"""Saved lists of people."""

from collections.abc import Mapping

from peluang.errors import Message
from peluang.lists import formats, version_1
from peluang.lists.model import NameList
from peluang.slicing.work import Work
from peluang_site.loop.kinds import OnShelf
from peluang_site.loop.visit import Visit
from peluang_site.views.language import _, local_time, ngettext


class ListKind(OnShelf[NameList]):
    name = "lists"
    called = Message("Saved lists")
    tool = "teams"

    async def load(self, visit: Visit) -> None:
        await self.keeper(visit).load()
        await version_1.move(visit.browser.device, self.keeper(visit))

    def loads(self, text: str) -> Work[NameList]:
        return formats.loads(text)

    def dumps(self, thing: NameList) -> str:
        return formats.dumps(thing)

    def title(self, thing: NameList) -> str:
        return thing.title

    def retitled(self, thing: NameList, title: str) -> NameList:
        return thing._replace(title=title)

    def date(self, thing: NameList) -> str:
        return local_time(1000 * thing.used)[:10] if thing.used else ""

    def essence(self, thing: NameList) -> object:
        return thing._replace(used=0)  # Opening a list is no change to it.

    def has_led_to(self, earlier: NameList, later: NameList) -> bool:
        return earlier.has_led_to(later)

    def about(self, thing: NameList) -> str:
        return f"{_('A list of names')} · {ngettext('{count} name', '{count} names', len(thing.people))}"

    def tool_of(self, thing: NameList) -> str:
        """The one whose result is the latest."""
        latest_call = thing.calls[-1] if thing.calls else None
        results = {
            "call": latest_call,
            "seats": thing.seats.shown,
            "rota": thing.rota.split,
            "teams": thing.split,
        }
        dates = {tool: result.date for tool, result in results.items() if result}
        return max(dates, key=lambda tool: dates[tool], default=self.tool)

    def link(self, key: str, thing: NameList) -> Mapping[str, str]:
        return {"list": key}


LISTS = ListKind()
