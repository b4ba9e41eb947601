"""Play coins: staking, settling, restoring, and the stored record."""

import json
import math
import re
from fractions import Fraction
from typing import NamedTuple

from peluang.errors import InputError
from peluang.plinko.rules import Curve, Path, multiplier, score
from peluang.storage import records

STAKES = (10, 20, 50, 100)
DEFAULT_STAKE = 20
STARTING_BALANCE = 1000
KEY = "plinko"
FORMAT_VERSION = 1
# 0, or a ratio such as 2/3. `Fraction` alone would also take 1e999999999, and hang on it.
_STORED_FRACTION = re.compile(r"0|[0-9]{1,200}/[1-9][0-9]{0,199}")


class Round(NamedTuple):
    """One drop of the ball."""

    stake: int
    curve: Curve
    path: Path

    @property
    def multiplier(self) -> Fraction:
        """The gross return per coin staked."""
        return multiplier(score(self.path), self.curve)

    @property
    def gross(self) -> Fraction:
        """The coins that come back, stake included."""
        return self.stake * self.multiplier

    @property
    def net(self) -> Fraction:
        """The coins won, or lost if negative."""
        return self.gross - self.stake


class Wallet(NamedTuple):
    """Whole coins, and the fraction of a coin that is carried to the next payout."""

    balance: int = STARTING_BALANCE
    fraction: Fraction = Fraction(0)

    @property
    def can_restore(self) -> bool:
        """Whether the balance is too low for any stake."""
        return self.balance < min(STAKES)

    def staked(self, stake: int) -> "Wallet":
        """The wallet after paying this stake."""
        if stake not in STAKES:
            raise InputError("Choose one of the stakes on offer.")
        if stake > self.balance:
            raise InputError("Your balance is below this stake. Choose a smaller one.")
        return Wallet(self.balance - stake, self.fraction)

    def paid(self, gross: Fraction) -> "Wallet":
        """Credit the whole coins of `gross` plus the carried fraction, and carry the rest."""
        coins, fraction = divmod(gross + self.fraction, 1)
        return Wallet(self.balance + coins, fraction)

    def restored(self) -> "Wallet":
        """The wallet with its starting balance again. The carried fraction stays."""
        if not self.can_restore:
            raise InputError("The balance can be restored only when it is under {least}.", least=min(STAKES))
        return Wallet(STARTING_BALANCE, self.fraction)


def dumps(wallet: Wallet) -> str:
    """The wallet as it is stored."""
    return json.dumps(
        {"version": FORMAT_VERSION, "balance": wallet.balance, "fraction": str(wallet.fraction)}
    )


def loads(text: str) -> Wallet:
    """The wallet that `dumps` wrote."""
    record = records.load(text, FORMAT_VERSION)
    balance = records.field(record, "balance", int, within=(0, math.inf))
    fraction = records.field(record, "fraction", str)
    if not _STORED_FRACTION.fullmatch(fraction) or Fraction(fraction) >= 1:
        raise records.damaged()
    return Wallet(balance, Fraction(fraction))
