"""The game in progress. It outlives the Plinko page, so a round settles wherever the player goes."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from peluang.errors import InputError, Message
from peluang.plinko import rules, wallet
from peluang.plinko.history import History
from peluang.plinko.wallet import KEY, Round, Wallet
from peluang.randomness import Source
from peluang.storage.signals import Signal
from peluang.storage.stores import Lock, TextStore, UnavailableError

RECENT_ROUNDS = 5


class Settled(NamedTuple):
    """A finished round, the whole coins that it credited, and the fraction carried after it."""

    round: Round
    credited: int
    carried: Fraction

    @property
    def is_win(self) -> bool:
        """Whether more whole coins came back than were staked."""
        return self.credited > self.round.stake


class StoredWallet:
    """The wallet, in step with the store when that works and in memory when it does not."""

    def __init__(self, store: TextStore) -> None:
        self.wallet = Wallet()
        self.is_saving = True
        self.damaged_copy_key: str | None = None
        self._store = store
        self._last_text: str | None = None

    def refresh(self) -> None:
        """Take in what another tab may have stored."""
        try:
            self._read()
        except UnavailableError:
            self.is_saving = False

    def save(self, changed: Wallet) -> None:
        """Make this the wallet, and store it if that is possible."""
        text = wallet.dumps(changed)
        try:
            self._read()  # Never write over a record that could not be set aside.
            self._store.write(KEY, text)
            self._last_text = text
            self.is_saving = True
        except UnavailableError:
            self.is_saving = False
        self.wallet = changed

    def _read(self) -> None:
        text = self._store.read(KEY)
        if text == self._last_text:
            return
        try:
            self.wallet = Wallet() if text is None else wallet.loads(text)
        except InputError:
            self.damaged_copy_key = self._store.set_aside(KEY, text or "")
            text = wallet.dumps(self.wallet)
            self._store.write(KEY, text)
        self._last_text = text


class Game:
    """One ball at a time, in one tab at a time."""

    def __init__(self, store: TextStore, lock: Lock, source: Source) -> None:
        self.stored = StoredWallet(store)
        self.busy = False
        self.falling: Round | None = None
        self.dropped_at = 0.0
        self.last: Settled | None = None
        self.recent: deque[Round] = deque(maxlen=RECENT_ROUNDS)
        self.history = History()
        self.refusal: Message | None = None
        self.changed = Signal()
        self.busy_changed = Signal()
        self._lock = lock
        self._source = source

    @property
    def wallet(self) -> Wallet:
        """The coins as they now stand."""
        return self.stored.wallet

    async def drop(self, stake: int, curve: rules.Curve, seconds: float) -> None:
        """Take the stake, and pay out once the ball has had `seconds` to fall."""
        if not await self._begin(lambda held: held.staked(stake)):
            return
        played = Round(stake, curve, rules.random_path(self._source))
        self.falling = played
        self.dropped_at = time.monotonic()
        try:
            self.changed.send()
        finally:  # A fault in the drawing must not cost the payout.
            await asyncio.sleep(seconds)
            self._settle(played)

    async def restore(self) -> None:
        """Bring an empty wallet back to its starting balance."""
        if await self._begin(Wallet.restored):
            self._end()

    def _settle(self, played: Round) -> None:
        self.stored.refresh()
        before = self.wallet
        after = before.paid(played.gross)
        self.stored.save(after)
        self.falling = None
        self.last = Settled(played, after.balance - before.balance, after.fraction)
        self.recent.appendleft(played)
        self.history.add(played, after.balance + after.fraction)
        self._end()

    async def _begin(self, change: Callable[[Wallet], Wallet]) -> bool:
        """Take the lock, and save a change to the wallet as it now stands. False if that is refused."""
        if self.busy:
            return False
        self._set_busy(True)
        self.refusal = None
        try:
            if not await self._lock.acquire():
                raise InputError("Another tab is playing. Try again when its ball has landed.")
            self.stored.refresh()
            self.stored.save(change(self.wallet))
        except InputError as error:
            self.refusal = error.message
            self._end()
            return False
        return True

    def _end(self) -> None:
        self._lock.release()
        self._set_busy(False)
        self.changed.send()

    def _set_busy(self, busy: bool) -> None:
        self.busy = busy
        self.busy_changed.send()
