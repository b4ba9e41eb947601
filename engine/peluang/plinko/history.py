"""A run of rounds, beside what was to be expected of it."""

import math
from fractions import Fraction
from typing import NamedTuple

from peluang.plinko import odds, rules
from peluang.plinko.wallet import Round


class Moment(NamedTuple):
    """The coins after a round, those that average luck would give, and the standard deviation."""

    coins: float
    expected: float
    deviation: float


class History:
    """`moments` has the start, and then one for each round."""

    def __init__(self) -> None:
        self.moments: list[Moment] = []
        self.net = Fraction(0)
        self.staked = 0
        self.best_score = 0
        self._variance = Fraction(0)

    @property
    def expected_net(self) -> Fraction:
        """What these stakes lose on average, as a negative number."""
        return self.staked * (rules.EXPECTED_RETURN - 1)

    def add(self, played: Round, coins: Fraction) -> None:
        """Count a round, after which the wallet holds `coins`."""
        if not self.moments:
            start = float(coins - played.net)
            self.moments.append(Moment(start, start, 0))
        self.net += played.net
        self.staked += played.stake
        self.best_score = max(self.best_score, rules.score(played.path))
        self._variance += played.stake**2 * odds.variance(played.curve)
        # Coins from a restore or another tab move both lines, so the gap between them is luck alone.
        luck = self.net - self.expected_net
        self.moments.append(Moment(float(coins), float(coins - luck), math.sqrt(self._variance)))
