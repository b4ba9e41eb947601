"""The visit's lists, which every tool shares."""

import asyncio
from contextlib import suppress

from peluang.lists.model import NameList, lines_of
from peluang_site.browser import database, events, saving, storage
from peluang_site.widgets.name_list import view
from peluang_site.widgets.name_list.library import Library

# Some browsers never answer for IndexedDB. The tool must start all the same.
MOST_SECONDS_TO_LOAD = 4


class ListsState:
    """The library, on IndexedDB and sessionStorage."""

    def __init__(self) -> None:
        store = database.Database("peluang.lists", "lists")
        example = NameList(lines=lines_of("\n".join(view.EXAMPLE)))
        self.library = Library(store, storage.TAB, example)
        self.has_been_shown = False
        # What is in the field but not in the list, because it is past a limit.
        self.refused_text: str | None = None
        saving.keep_saved(self.library.saved, store)
        self._loading = events.spawn(self.library.load(storage.DEVICE))

    def unfinished_loading(self) -> events.Job | None:
        """What a page must wait for before it shows the list, if anything."""
        return None if self._loading.done() else self._wait()

    async def _wait(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.shield(self._loading), MOST_SECONDS_TO_LOAD)
