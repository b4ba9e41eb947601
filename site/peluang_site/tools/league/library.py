"""This browser's leagues. It outlives the page, so a save goes on when the visitor moves away."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from pyodide.ffi import JsException
from pyscript import document, window

from peluang import InputError
from peluang.league import formats
from peluang.league.model import League
from peluang.randomness import SYSTEM
from peluang_site.browser import database, events
from peluang_site.browser.storage import UnavailableError
from peluang_site.views.language import _

UNDO_STEPS = 200


def _new_key() -> str:
    """Keys sort by age."""
    return f"{time.time_ns() // 10**6:x}{SYSTEM.below(16**4):04x}"


class Book:
    """One league, with the revision that it was read at and the way back."""

    def __init__(self, key: str, league: League, revision: int = 0) -> None:
        self.key, self.league, self.revision = key, league, revision
        self.saved = league if revision else None
        self.past: deque[League] = deque(maxlen=UNDO_STEPS)
        self.typed_in = ""


class Library:
    def __init__(self) -> None:
        self.books: dict[str, Book] = {}
        self.unread: list[str] = []
        self.failing = False
        self.collided = False
        self.on_trouble: Callable[[], object] = lambda: None
        self.on_outside_change: Callable[[], object] = lambda: None
        self._turn = asyncio.Lock()
        self._channel = window.BroadcastChannel.new(database.DATABASE)
        events.listen(self._channel, "message", lambda _event: events.spawn(self._follow_other_tab()))

    async def load(self) -> list[Book]:
        """Take in what is stored, and return the books that this changed. Unsaved changes are left alone."""
        async with self._turn:
            try:
                stored = await database.read_all()
            except UnavailableError:
                self.failing = True
                return []
            changed = [
                book for key, book in self.books.items() if key not in stored and book.saved is book.league
            ]
            for book in changed:
                del self.books[book.key]
            self.unread = []
            for key, (revision, text) in stored.items():
                held = self.books.get(key)
                if held and held.revision == revision:
                    continue
                try:
                    league = await events.finish(formats.loads(text))
                except InputError:
                    self.unread.append(text)
                    continue
                if not held or held.saved is held.league:
                    self.books[key] = Book(key, league, revision)
                    changed.append(held or self.books[key])
            return changed

    async def _follow_other_tab(self) -> None:
        if await self.load():
            self.on_outside_change()

    def add(self, league: League) -> Book:
        book = Book(_new_key(), league)
        self.books[book.key] = book
        with suppress(JsException, AttributeError):
            window.navigator.storage.persist().catch(window.Boolean)
        self._save_soon()
        return book

    def change(self, book: Book, league: League, typed_in: str = "") -> None:
        """Changes typed into one field, one after another, are undone together."""
        if league == book.league:
            return
        if not typed_in or typed_in != book.typed_in:
            book.past.append(book.league)
        book.league, book.typed_in = league, typed_in
        self._save_soon()

    def undo(self, book: Book) -> None:
        book.league, book.typed_in = book.past.pop(), ""
        self._save_soon()

    async def delete(self, book: Book) -> None:
        async with self._turn:
            try:
                if book.revision:
                    await database.delete(book.key)
            except UnavailableError:
                self.failing = True
                return
            self.books.pop(book.key, None)
            self._channel.postMessage(book.key)

    def _save_soon(self) -> None:
        document.documentElement.setAttribute("data-saving", "")
        events.spawn(self._save())

    async def _save(self) -> None:
        async with self._turn:
            try:
                for book in [book for book in self.books.values() if book.saved is not book.league]:
                    await self._write(book)
                self.failing = False
            except UnavailableError:
                self.failing = True
        if all(book.saved is book.league for book in self.books.values()):
            document.documentElement.removeAttribute("data-saving")
        self.on_trouble()

    async def _write(self, book: Book) -> None:
        league = book.league
        if await database.write(book.key, book.revision, formats.dumps(league)):
            book.revision, book.saved = book.revision + 1, league
            self._channel.postMessage(book.key)
            return
        # Another tab got there first. Its version stands, and ours goes on as a copy.
        del self.books[book.key]
        book.key, book.revision, self.collided = _new_key(), 0, True
        book.league = book.league._replace(name=_("{name} (copy)", name=book.league.name))
        self.books[book.key] = book
        await self._write(book)
        events.spawn(self._follow_other_tab())


@cache
def library() -> Library:
    return Library()
