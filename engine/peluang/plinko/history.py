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


class History(NamedTuple):
    """`moments` has the start, and then one for each round."""

    moments: tuple[Moment, ...] = ()
    net: Fraction = Fraction(0)
    staked: int = 0
    best_score: int = 0
    variance: Fraction = Fraction(0)

    @property
    def expected_net(self) -> Fraction:
        """What these stakes lose on average, as a negative number."""
        return self.staked * (rules.EXPECTED_RETURN - 1)

    def plus(self, played: Round, coins: Fraction) -> "History":
        """With one more round, after which the wallet holds `coins`."""
        start = float(coins - played.net)
        earlier = self.moments or (Moment(start, start, 0),)
        totals = History(
            net=self.net + played.net,
            staked=self.staked + played.stake,
            best_score=max(self.best_score, rules.score(played.path)),
            variance=self.variance + played.stake**2 * odds.variance(played.curve),
        )
        # Coins from a restore or another tab move both lines, so the gap between them is luck alone.
        luck = totals.net - totals.expected_net
        moment = Moment(float(coins), float(coins - luck), math.sqrt(totals.variance))
        return totals._replace(moments=(*earlier, moment))
