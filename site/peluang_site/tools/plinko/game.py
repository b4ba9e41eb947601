"""The game in progress. It outlives the Plinko page, so a round settles wherever the player goes."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from pyscript import document

from peluang.errors import InputError, Message
from peluang.plinko import rules, wallet
from peluang.plinko.wallet import Round, Wallet
from peluang.randomness import SYSTEM
from peluang_site.browser import storage
from peluang_site.browser.locks import TabLock

KEY = "plinko"
RECENT_ROUNDS = 5


class Settled(NamedTuple):
    round: Round
    credited: int
    carried: Fraction


class Purse:
    """The wallet, in step with localStorage when that works and in memory when it does not."""

    def __init__(self) -> None:
        self.wallet = Wallet()
        self.saving = True
        self.kept_under: str | None = None
        self._seen: str | None = None

    def refresh(self) -> None:
        try:
            self._adopt(storage.read(KEY))
        except storage.UnavailableError:
            self.saving = False

    def save(self, changed: Wallet) -> None:
        text = wallet.dumps(changed)
        try:
            self._adopt(storage.read(KEY))  # Never write over a record that could not be set aside.
            storage.write(KEY, text)
            self._seen, self.saving = text, True
        except storage.UnavailableError:
            self.saving = False
        self.wallet = changed

    def _adopt(self, text: str | None) -> None:
        if text == self._seen:
            return
        try:
            self.wallet = Wallet() if text is None else wallet.loads(text)
        except InputError:
            self.kept_under = storage.set_aside(KEY, text or "")
            text = wallet.dumps(self.wallet)
            storage.write(KEY, text)
        self._seen = text


class Game:
    def __init__(self) -> None:
        self.purse = Purse()
        self.busy = False
        self.falling: Round | None = None
        self.dropped_at = 0.0
        self.last: Settled | None = None
        self.recent: deque[Round] = deque(maxlen=RECENT_ROUNDS)
        self.net = Fraction(0)
        self.refusal: Message | None = None
        self.on_change: Callable[[], None] = lambda: None
        self._lock = TabLock(storage.PREFIX + KEY)

    async def drop(self, stake: int, curve: rules.Curve, seconds: float) -> None:
        if not await self._begin(lambda held: held.staked(stake)):
            return
        played = self.falling = Round(stake, curve, rules.random_path(SYSTEM))
        self.dropped_at = time.monotonic()
        try:
            self.on_change()
        finally:  # A fault in the drawing must not cost the payout.
            await asyncio.sleep(seconds)
            self._settle(played)

    async def restore(self) -> None:
        if await self._begin(Wallet.restored):
            self._end()

    def _settle(self, played: Round) -> None:
        self.purse.refresh()
        before = self.purse.wallet
        after = before.paid(played.gross)
        self.purse.save(after)
        self.falling, self.last = None, Settled(played, after.balance - before.balance, after.fraction)
        self.recent.appendleft(played)
        self.net += played.net
        self._end()

    async def _begin(self, change: Callable[[Wallet], Wallet]) -> bool:
        """Take the lock and save a change to the wallet as it now stands."""
        if self.busy:
            return False
        self._set_busy(True)
        self.refusal = None
        try:
            if not await self._lock.acquire():
                raise InputError("Another tab is playing. Try again when its ball has landed.")
            self.purse.refresh()
            self.purse.save(change(self.purse.wallet))
        except InputError as error:
            self.refusal = error.message
            self._end()
            return False
        return True

    def _end(self) -> None:
        self._lock.release()
        self._set_busy(False)
        self.on_change()

    def _set_busy(self, busy: bool) -> None:
        self.busy = busy
        # Navigation waits for this before any full page load, which would lose the stake.
        document.documentElement.toggleAttribute("data-busy", busy)


GAME = Game()
