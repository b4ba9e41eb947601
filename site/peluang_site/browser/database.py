"""Records in IndexedDB. Each has a revision, so a write can tell that another tab got there first."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

from pyodide.ffi import JsException, create_proxy
from pyscript import window

from peluang_site.browser import dom
from peluang_site.browser.storage import UnavailableError

DATABASE = "peluang.leagues"
STORE = "leagues"


class Stored(NamedTuple):
    revision: int
    text: str


async def _settled(target: Any, done_on: str, failed_on: str, **steps: Callable[[], object]) -> None:
    """Wait for one of two events. Steps run inside their events, as a transaction needs."""
    done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    def settle(succeeded: bool) -> None:
        if not done.done():
            done.set_result(succeeded)

    steps |= {done_on: lambda: settle(True), failed_on: lambda: settle(False)}
    proxies = {kind: create_proxy(lambda _event, step=step: step()) for kind, step in steps.items()}
    for kind, proxy in proxies.items():
        target.addEventListener(kind, proxy, True)
    try:
        if not await done:
            raise UnavailableError
    finally:
        for kind, proxy in proxies.items():
            target.removeEventListener(kind, proxy, True)
            proxy.destroy()


async def _transact(mode: str, ask: Callable[[Any], Any], then: Callable[[Any, Any], object]) -> None:
    """`then` gets the store and the answer to `ask`, in the same transaction."""
    try:
        opening = window.indexedDB.open(DATABASE, 1)
        await _settled(
            opening,
            "success",
            "error",
            upgradeneeded=lambda: opening.result.createObjectStore(STORE, dom.plain({"keyPath": "id"})),
        )
        transaction = opening.result.transaction(STORE, mode)
        opening.result.close()  # Which waits for the transaction.
        store = transaction.objectStore(STORE)
        waiting = [ask(store)]

        def answered() -> None:
            try:
                if waiting:
                    then(store, waiting.pop().result)
            except JsException:
                transaction.abort()

        await _settled(transaction, "complete", "abort", success=answered)
    except (JsException, AttributeError) as error:
        raise UnavailableError from error


def _stored(record: Any) -> Stored:
    revision, text = getattr(record, "revision", 0), getattr(record, "text", None)
    return Stored(
        revision if isinstance(revision, int) else 0,
        text if isinstance(text, str) else window.JSON.stringify(record),
    )


async def read_all() -> dict[str, Stored]:
    found: dict[str, Stored] = {}
    await _transact(
        "readonly",
        lambda store: store.getAll(),
        lambda _store, records: found.update({str(r.id): _stored(r) for r in records}),
    )
    return found


async def write(key: str, revision: int, text: str) -> bool:
    """Store the revision after this one. False, and nothing written, if the stored one is not this one."""
    written = []

    def put(store: Any, record: Any) -> None:
        if (_stored(record).revision if record else 0) == revision:
            written.append(store.put(dom.plain({"id": key, "revision": revision + 1, "text": text})))

    await _transact("readwrite", lambda store: store.get(key), put)
    return bool(written)


async def delete(key: str) -> None:
    await _transact("readwrite", lambda store: store.delete(key), lambda _store, _result: None)
