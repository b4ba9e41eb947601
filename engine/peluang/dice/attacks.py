"""An attack: a d20 plus a bonus against an armour class, and then the damage."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from peluang.dice import bounds, counting, notation, rolling
from peluang.dice.dialects import PELUANG
from peluang.dice.distribution import Budget, Odds, Weights, gathered, mixed
from peluang.dice.rolling import Roll
from peluang.dice.tree import (
    Comparison,
    Expression,
    Group,
    Labelled,
    Negation,
    Operation,
    RolledCount,
    Rounded,
    Selection,
)
from peluang.errors import InputError
from peluang.randomness import Source
from peluang.slicing.work import finish

D20_BY_EDGE = {0: "1d20", 1: "2d20kh1", -1: "2d20kl1"}
LOWEST_CRITICAL = 2
_NO_SPAN = (0, 0)


class Outcome(Enum):
    MISS = auto()
    HIT = auto()
    CRITICAL = auto()


class RolledAttack(NamedTuple):
    """The d20, what it came to, and the roll of the damage unless it missed."""

    d20: Roll
    outcome: Outcome
    damage_roll: Roll | None

    @property
    def damage(self) -> int:
        """The damage dealt, which is never negative."""
        return max(0, self.damage_roll.total) if self.damage_roll else 0


class Attack:
    """`edge` is 1 for advantage and −1 for disadvantage. A d20 of `critical` or more is a critical hit."""

    def __init__(self, bonus: int, armour: int, damage: Expression, edge: int, critical: int) -> None:
        if edge not in D20_BY_EDGE:
            raise InputError("The edge is 1 for advantage, −1 for disadvantage, or 0.")
        if not LOWEST_CRITICAL <= critical <= 20:
            raise InputError("A critical hit starts at a number from 2 to 20.")
        self.bonus = bonus
        self.armour = armour
        self.critical = critical
        self.d20 = notation.parse(D20_BY_EDGE[edge], PELUANG)
        self.damages: dict[Outcome, Expression] = {
            Outcome.MISS: 0,
            Outcome.HIT: damage,
            Outcome.CRITICAL: _doubled(damage),
        }
        bounds.check(self.damages[Outcome.CRITICAL], _NO_SPAN)

    def outcome(self, natural: int) -> Outcome:
        """What a d20 that shows `natural` does."""
        if natural >= self.critical:
            return Outcome.CRITICAL
        if natural == 1 or natural + self.bonus < self.armour:
            return Outcome.MISS
        return Outcome.HIT

    def chance(self, *outcomes: Outcome) -> Fraction:
        """The chance of any of these outcomes."""
        return counting.count(self.d20).chance(lambda natural: self.outcome(natural) in outcomes)

    def odds(self, steps: int = counting.MAX_STEPS) -> Odds:
        """The chance of each amount of damage."""
        budget = Budget(steps)
        naturals = finish(counting.weights(self.d20, budget))
        outcomes = gathered((self.outcome(natural), weight) for natural, weight in naturals.items())
        cases: list[tuple[int, Weights]] = []
        for outcome, weight in outcomes.items():
            totals = finish(counting.weights(self.damages[outcome], budget))
            cases.append((weight, gathered((max(0, total), ways) for total, ways in totals.items())))
        return counting.as_odds(mixed(cases, budget), budget)

    def roll(self, source: Source) -> RolledAttack:
        """One attack."""
        d20 = rolling.roll(self.d20, source)
        outcome = self.outcome(d20.total)
        if outcome is Outcome.MISS:
            return RolledAttack(d20, outcome, None)
        return RolledAttack(d20, outcome, rolling.roll(self.damages[outcome], source))


def _doubled(damage: Expression) -> Expression:
    """The damage with each group of dice rolled twice, and its numbers as they were."""
    match damage:
        case int():
            return damage
        case Group() if not damage.keeps:
            return damage._replace(dice=2 * damage.dice)
        case Group() | RolledCount():
            return Operation("+", damage, damage, _NO_SPAN)
        case Negation() | Rounded() | Labelled():
            return damage._replace(operand=_doubled(damage.operand))
        case Operation() | Comparison():
            return damage._replace(left=_doubled(damage.left), right=_doubled(damage.right))
        case Selection():
            return damage._replace(items=tuple(map(_doubled, damage.items)))
