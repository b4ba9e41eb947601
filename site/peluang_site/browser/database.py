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
    """One IndexedDB database, with one store of `{id, revision, text, label}`."""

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

    async def write(self, key: str, record: Stored) -> bool:
        """Store the record over the revision before it. False, and nothing written, if another is stored."""
        row = dom.to_javascript({"id": key, **record._asdict()})
        return await self._if_unchanged(key, record.revision - 1, lambda store: store.put(row))

    async def delete(self, key: str, revision: int) -> None:
        """Remove the record, if it is still of this revision."""
        await self._if_unchanged(key, revision, lambda store: store.delete(key))

    async def _if_unchanged(
        self, key: str, revision: int, change: Callable[[js.IDBObjectStore], object]
    ) -> bool:
        is_changed = False

        def compare(store: js.IDBObjectStore, record: object) -> None:
            nonlocal is_changed
            stored_revision = _stored(record).revision if record else 0
            if stored_revision == revision:
                change(store)
                is_changed = True

        await self._transact("readwrite", lambda store: store.get(key), compare)
        if is_changed:
            self._other_tabs.postMessage(key)
        return is_changed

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
    label = getattr(record, "label", "")
    return Stored(revision, text, label if isinstance(label, str) else "")
