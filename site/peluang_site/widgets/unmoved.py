"""What the tools that have no model yet still lean on. This goes with the last of them."""

import asyncio
from typing import Any

from peluang.names.model import Person
from peluang_site.browser import events, links
from peluang_site.browser.page import Page
from peluang_site.loop.visit import Visit
from peluang_site.widgets.handover.parcels import Parcel, with_people
from peluang_site.widgets.name_list.listing import Lists


class ListsState:
    def __init__(self, visit: Visit) -> None:
        self.loading = visit.one(Lists).loading

    def unfinished_loading(self) -> events.Job | None:
        return None if self.loading.done() else self._wait()

    async def _wait(self) -> None:
        await asyncio.wait([self.loading], timeout=4)


def send(page: Page, to_tool: str, parcel: Any) -> None:
    page.visit.parcels[to_tool] = parcel
    links.open_tool(to_tool)


def send_people(page: Page, to_tool: str, people: list[Person]) -> None:
    request = with_people(to_tool, people)
    page.visit.parcels[to_tool] = request.parcel
    links.open_tool(to_tool, **request.link)


def receive(page: Page, tool: str) -> Parcel:
    parcel = page.visit.parcels.pop(tool, None)
    return parcel if isinstance(parcel, Parcel) else Parcel()
