"""Play coins: staking, settling, restoring, and the stored record."""

import json
import re
from fractions import Fraction
from typing import NamedTuple

from peluang import records
from peluang.errors import InputError
from peluang.plinko.rules import Curve, Path, multiplier, score

STAKES = (10, 20, 50, 100)
DEFAULT_STAKE = 20
STARTING_BALANCE = 1000
FORMAT_VERSION = 1


class Round(NamedTuple):
    stake: int
    curve: Curve
    path: Path

    @property
    def multiplier(self) -> Fraction:
        return multiplier(score(self.path), self.curve)

    @property
    def gross(self) -> Fraction:
        return self.stake * self.multiplier

    @property
    def net(self) -> Fraction:
        return self.gross - self.stake


class Wallet(NamedTuple):
    balance: int = STARTING_BALANCE
    fraction: Fraction = Fraction(0)

    @property
    def can_restore(self) -> bool:
        return self.balance < min(STAKES)

    def staked(self, stake: int) -> "Wallet":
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
        if not self.can_restore:
            raise InputError("The balance can be restored only when it is under {least}.", least=min(STAKES))
        return Wallet(STARTING_BALANCE, self.fraction)


def dumps(wallet: Wallet) -> str:
    return json.dumps(
        {"version": FORMAT_VERSION, "balance": wallet.balance, "fraction": str(wallet.fraction)}
    )


def loads(text: str) -> Wallet:
    match records.load(text, FORMAT_VERSION):
        case {"balance": int(balance), "fraction": str(fraction)} if (
            type(balance) is int
            and balance >= 0
            and re.fullmatch(r"0|[0-9]{1,200}/[1-9][0-9]{0,199}", fraction)
            and Fraction(fraction) < 1
        ):
            return Wallet(balance, Fraction(fraction))
    raise records.damaged()
