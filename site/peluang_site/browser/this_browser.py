"""The real browser, as a visit's effects see it."""

from __future__ import annotations

import asyncio
from typing import Any

import js
from pyscript import window

from peluang.randomness import SYSTEM
from peluang.storage.keeping import Collection
from peluang.storage.stores import Lock, RecordStore, TextStore
from peluang_site.browser import clock, dom, events, motion, packs, persistence, storage
from peluang_site.browser.database import Database
from peluang_site.browser.locks import TabLock
from peluang_site.loop.visit import Job, World


class ThisBrowser:
    """`loop.visit.Browser` says what each method does."""

    def __init__(self) -> None:
        self.device: TextStore = storage.DEVICE
        self.tab: TextStore = storage.of_the_tab()
        self.is_embedded = bool(window.peluangFrame)
        self._guarded: list[Collection[Any]] = []

    def world(self) -> World:
        return World(SYSTEM, clock.now(), clock.milliseconds(), motion.is_reduced(), motion.has_waited())

    def milliseconds(self) -> int:
        return clock.milliseconds()

    def database(self, name: str) -> RecordStore:
        return Database(storage.PREFIX + name, name)

    def lock(self, name: str) -> Lock:
        return TabLock(storage.PREFIX + name)

    def guard(self, collection: Collection[Any]) -> None:
        def ask_before_leaving(event: js.Event) -> None:
            if not collection.is_saved:
                events.ask_before_leaving(event)

        self._guarded.append(collection)
        persistence.check()
        collection.edited.add_listener(self._mark_saving)
        collection.save_ended.add_listener(self._mark_saving)
        events.listen(window, "beforeunload", ask_before_leaving)
        # A tab that was frozen in the background may have missed the others' messages.
        events.listen(window, "visibilitychange", lambda _event: events.spawn(collection.load()))

    def _mark_saving(self) -> None:
        self.mark("saving", not all(collection.is_saved for collection in self._guarded))

    async def load_readers(self) -> None:
        await packs.load_extra()

    def ask_to_persist(self) -> None:
        persistence.ask()

    def mark(self, name: str, on: bool) -> None:
        dom.mark_document(name, on)

    def spawn(self, job: Job) -> asyncio.Task[None]:
        return events.spawn(job)

    def toast(self, text: str) -> None:
        dom.toast(text)

    def report(self, error: Exception) -> None:
        events.report(error)
