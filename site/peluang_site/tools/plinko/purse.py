"""The effects that read, lock and save the wallet, which all tabs share in localStorage."""

from collections.abc import Callable
from typing import Any, NamedTuple

from peluang.errors import InputError
from peluang.plinko import wallet
from peluang.plinko.wallet import KEY, Wallet
from peluang.storage.stores import UnavailableError
from peluang_site.loop.running import Loop
from peluang_site.loop.visit import Visit
from peluang_site.tools.plinko.model import LockRefused, Purse, PurseChanged


class _StoredPurse:
    """The visit's one copy: in step with the store when that works, and in memory when it does not."""

    def __init__(self, visit: Visit) -> None:
        self.lock = visit.browser.lock(KEY)
        self._store = visit.browser.device
        self._purse = Purse()
        self._last_text: str | None = None

    def read(self) -> Purse:
        """The purse, with what another tab may have stored."""
        try:
            self._follow_store()
        except UnavailableError:
            self._purse = self._purse._replace(is_saving=False)
        return self._purse

    def save(self, changed: Wallet) -> Purse:
        """Make this the wallet, and store it if that is possible."""
        text = wallet.dumps(changed)
        try:
            self._follow_store()  # Never write over a record that could not be set aside.
            self._store.write(KEY, text)
            self._last_text = text
            is_saving = True
        except UnavailableError:
            is_saving = False
        self._purse = self._purse._replace(wallet=changed, is_saving=is_saving)
        return self._purse

    def _follow_store(self) -> None:
        text = self._store.read(KEY)
        if text == self._last_text:
            return
        try:
            self._purse = self._purse._replace(wallet=Wallet() if text is None else wallet.loads(text))
        except InputError:
            self._purse = self._purse._replace(damaged_copy_key=self._store.set_aside(KEY, text or ""))
            text = wallet.dumps(self._purse.wallet)
            self._store.write(KEY, text)
        self._last_text = text


class ReadPurse(NamedTuple):
    """Answer at once with `then(purse)`."""

    then: Callable[[Purse], object]

    def run(self, loop: Loop[Any]) -> None:
        loop.send(self.then(loop.visit.one(_StoredPurse).read()))


class Save(NamedTuple):
    """Store the wallet, and answer at once with `PurseChanged`."""

    wallet: Wallet

    def run(self, loop: Loop[Any]) -> None:
        loop.send(PurseChanged(loop.visit.one(_StoredPurse).save(self.wallet)))


class Lock(NamedTuple):
    """Take the lock and answer with `then(purse)`, or with `LockRefused`. `Unlock` must follow either."""

    then: Callable[[Purse], object]

    def run(self, loop: Loop[Any]) -> None:
        # Navigation waits for this mark before any full page load, which would lose the stake.
        loop.browser.mark("busy", True)
        loop.start(self._acquire(loop))

    async def _acquire(self, loop: Loop[Any]) -> None:
        stored = loop.visit.one(_StoredPurse)
        if await stored.lock.acquire():
            loop.send(self.then(stored.read()))
        else:
            loop.send(LockRefused())


class Unlock(NamedTuple):
    """Let other tabs play."""

    def run(self, loop: Loop[Any]) -> None:
        loop.visit.one(_StoredPurse).lock.release()
        loop.browser.mark("busy", False)
