"""Records in IndexedDB. Each has a revision, so a write can tell that another tab got there first."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import js
from pyodide.ffi import JsException
from pyscript import window

from peluang.storage.signals import Signal
from peluang.storage.stores import Stored, UnavailableError
from peluang_site.browser import dom, events

Answer = TypeVar("Answer")


class Database:
    """One IndexedDB database, with one store of `{id, revision, text}`."""

    def __init__(self, name: str, store: str) -> None:
        self._name = name
        self._store = store
        self.changed_elsewhere = Signal()
        self._other_tabs = js.BroadcastChannel.new(name)
        events.listen(self._other_tabs, "message", lambda _event: self.changed_elsewhere.send())

    async def read_all(self) -> dict[str, Stored]:
        """Every record, by its key."""
        found: dict[str, Stored] = {}

        def collect(_store: js.IDBObjectStore, records: Iterable[object]) -> None:
            for record in records:
                found[str(getattr(record, "id", ""))] = _stored(record)

        await self._transact("readonly", lambda store: store.getAll(), collect)
        return found

    async def write(self, key: str, revision: int, text: str) -> bool:
        """Store the revision after this one. False, and nothing written, if another one is stored."""
        written = False

        def put_if_unchanged(store: js.IDBObjectStore, record: object) -> None:
            nonlocal written
            stored_revision = _stored(record).revision if record else 0
            if stored_revision == revision:
                store.put(dom.to_javascript({"id": key, "revision": revision + 1, "text": text}))
                written = True

        await self._transact("readwrite", lambda store: store.get(key), put_if_unchanged)
        if written:
            self._other_tabs.postMessage(key)
        return written

    async def delete(self, key: str) -> None:
        """Remove the record."""
        await self._transact("readwrite", lambda store: store.delete(key), lambda _store, _answer: None)
        self._other_tabs.postMessage(key)

    async def _open(self) -> js.IDBDatabase:
        opening = window.indexedDB.open(self._name, 1)

        def create_store() -> None:
            opening.result.createObjectStore(self._store, dom.to_javascript({"keyPath": "id"}))

        with events.listening(opening, "upgradeneeded", create_store):
            await _wait_for(opening, success="success", failure="error")
        return opening.result

    async def _transact(
        self,
        mode: str,
        ask: Callable[[js.IDBObjectStore], js.IDBRequest[Answer]],
        use_answer: Callable[[js.IDBObjectStore, Answer], object],
    ) -> None:
        """Make one request and use its answer, in one transaction.

        The answer is used inside the request's own event: a transaction ends at the first `await`.
        """
        with _as_unavailable():
            database = await self._open()
            transaction = database.transaction(self._store, mode)
            database.close()  # This waits for the transaction.
            store = transaction.objectStore(self._store)
            request = ask(store)

            def answered() -> None:
                try:
                    use_answer(store, request.result)
                except JsException:
                    transaction.abort()

            with events.listening(request, "success", answered):
                await _wait_for(transaction, success="complete", failure="abort")


@contextmanager
def _as_unavailable() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:
        raise UnavailableError from error


async def _wait_for(target: js.EventTarget, success: str, failure: str) -> None:
    """Wait for the first of two events, and raise if it is the failure."""
    succeeded: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    def settle(outcome: bool) -> None:
        if not succeeded.done():
            succeeded.set_result(outcome)

    with (
        events.listening(target, success, lambda: settle(True)),
        events.listening(target, failure, lambda: settle(False)),
    ):
        if not await succeeded:
            raise UnavailableError


def _stored(record: object) -> Stored:
    """A record's revision and text. One of another shape is kept whole, as its JSON."""
    revision = getattr(record, "revision", 0)
    text = getattr(record, "text", None)
    if not isinstance(revision, int):
        revision = 0
    if not isinstance(text, str):
        text = js.JSON.stringify(record)
    return Stored(revision, text)
