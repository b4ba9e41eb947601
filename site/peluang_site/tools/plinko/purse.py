"""The effects that read, lock and save the wallet, which all tabs share in localStorage."""

from collections.abc import Callable
from typing import Any, NamedTuple

from peluang.plinko.wallet import Wallet
from peluang.storage import stores
from peluang.storage.stores import UnavailableError
from peluang_site.loop.running import Loop
from peluang_site.loop.visit import Visit
from peluang_site.tools.plinko.model import LockRefused, Purse, PurseChanged
from peluang_site.widgets.kept.wallets import WALLETS


def _tab_lock(visit: Visit) -> stores.Lock:
    return visit.browser.lock(WALLETS.lock)


def _purse(visit: Visit) -> Purse:
    """The latest wallet: the stored one, or a later one that the store would not take."""
    drawer = WALLETS.keeper(visit)
    can_store = True
    try:
        drawer.set_aside()
    except UnavailableError:
        can_store = False
    return Purse(drawer.get() or Wallet(), can_store and drawer.is_stored(), drawer.set_aside_as or None)


class ReadPurse(NamedTuple):
    """Answer at once with `then(purse)`."""

    then: Callable[[Purse], object]

    def run(self, loop: Loop[Any]) -> None:
        loop.send(self.then(_purse(loop.visit)))


class Save(NamedTuple):
    """Store the wallet, and answer at once with `PurseChanged`."""

    wallet: Wallet

    def run(self, loop: Loop[Any]) -> None:
        WALLETS.keeper(loop.visit).save(self.wallet)
        loop.send(PurseChanged(_purse(loop.visit)))


class Lock(NamedTuple):
    """Take the lock and answer with `then(purse)`, or with `LockRefused`. `Unlock` must follow either."""

    then: Callable[[Purse], object]

    def run(self, loop: Loop[Any]) -> None:
        # Navigation waits for this mark before any full page load, which would lose the stake.
        loop.browser.mark("busy", True)
        loop.start(self._acquire(loop))

    async def _acquire(self, loop: Loop[Any]) -> None:
        if await loop.visit.one(_tab_lock).acquire():
            loop.send(self.then(_purse(loop.visit)))
        else:
            loop.send(LockRefused())


class Unlock(NamedTuple):
    """Let other tabs play."""

    def run(self, loop: Loop[Any]) -> None:
        loop.visit.one(_tab_lock).release()
        loop.browser.mark("busy", False)
