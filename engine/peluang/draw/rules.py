"""What a draw is for, and what the drawn order then means."""

import re
from collections.abc import Sequence
from typing import Generic, NamedTuple

from peluang.errors import InputError
from peluang.randomness import Item

WINNERS = "winners"
TEAMS = "teams"
ORDER = "order"
WRITTEN_RULE = re.compile("order|(winners|teams)=([1-9][0-9]{0,5})")


class Outcome(NamedTuple, Generic[Item]):
    """A finished draw has either `teams`, or `chosen` names with the `reserves` behind them."""

    chosen: Sequence[Item] = ()
    reserves: Sequence[Item] = ()
    teams: Sequence[Sequence[Item]] = ()


class Rule(NamedTuple):
    """`amount` is the number of winners or teams. A random order has no use for it."""

    kind: str
    amount: int = 1

    def text(self) -> str:
        """The rule as it is sealed: `winners=3`, `teams=2` or `order`."""
        if self.kind == ORDER:
            return ORDER
        return f"{self.kind}={self.amount}"

    def outcome(self, order: Sequence[Item]) -> Outcome[Item]:
        """What the drawn order means under this rule. Teams are dealt from it like cards."""
        if self.kind == TEAMS:
            return Outcome(teams=[order[team :: self.amount] for team in range(self.amount)])
        if self.kind == WINNERS:
            return Outcome(chosen=order[: self.amount], reserves=order[self.amount :])
        return Outcome(chosen=order)


def read_rule(text: str) -> Rule:
    """The rule that `Rule.text` wrote."""
    match = WRITTEN_RULE.fullmatch(text)
    if not match:
        raise InputError("The rule must be winners=K, teams=K or order.")
    if text == ORDER:
        return Rule(ORDER)
    return Rule(match[1], int(match[2]))
