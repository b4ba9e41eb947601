"""All that Plinko knows, and the messages of its own that can reach it."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from peluang.errors import Message
from peluang.plinko.history import History
from peluang.plinko.rules import ROWS, Curve, Path
from peluang.plinko.simulation import Sample
from peluang.plinko.wallet import DEFAULT_STAKE, Round, Wallet

# One onto each row of pegs, and one onto the floor.
HOPS = ROWS + 1
# One step right, then left all the way.
EXAMPLE_PATH = (1,) + (0,) * (ROWS - 1)


class Purse(NamedTuple):
    """The wallet, and what the player must be told about its storage."""

    wallet: Wallet = Wallet()
    is_saving: bool = True
    damaged_copy_key: str | None = None


class Idle(NamedTuple):
    """No stake is out. `refusal` says why the last press did nothing, if it did nothing."""

    refusal: Message | None = None


class Locking(NamedTuple):
    """The browser has been asked for the lock, without which no tab changes the wallet."""


class Falling(NamedTuple):
    """The stake is paid and the path is drawn. `since` is in milliseconds."""

    round: Round
    hop_seconds: float
    since: int


class Settled(NamedTuple):
    """A finished round, the whole coins that it credited, and the fraction carried after it."""

    round: Round
    credited: int
    carried: Fraction

    @property
    def is_win(self) -> bool:
        """Whether more whole coins came back than were staked."""
        return self.credited > self.round.stake


class Plinko(NamedTuple):
    """`purse` is None until the store has been read. `recent` has the newest round first."""

    phase: Idle | Locking | Falling = Idle()
    purse: Purse | None = None
    stake: int = DEFAULT_STAKE
    curve: Curve = Curve.LINEAR
    is_quick: bool = False
    recent: tuple[Settled, ...] = ()
    history: History = History()
    explored: Path = EXAMPLE_PATH
    samples: Mapping[Curve, Sample] = {}
    is_simulating: bool = False
    # The stake that a reload has cost, which is told until the next drop.
    lost_stake: str = ""

    @property
    def last(self) -> Settled | None:
        """The last round that was paid."""
        return self.recent[0] if self.recent else None


# What the player does


class Drop(NamedTuple):
    pass


class Restore(NamedTuple):
    pass


class ToggleSpeed(NamedTuple):
    pass


class FlipBit(NamedTuple):
    """A step of the explored path has been ticked or unticked."""

    step: int
    value: str = ""


class Simulate(NamedTuple):
    pass


class StopSimulating(NamedTuple):
    pass


# What effects answer. Each `purse` has just been read from the store.


class StakeRecalled(NamedTuple):
    """The tab's note of a ball that was falling when the page was last loaded."""

    texts: Mapping[str, str]


class PurseChanged(NamedTuple):
    purse: Purse


class LockedToDrop(NamedTuple):
    purse: Purse


class LockedToRestore(NamedTuple):
    purse: Purse


class LockRefused(NamedTuple):
    pass


class Land(NamedTuple):
    pass


class Settle(NamedTuple):
    purse: Purse


class Sampled(NamedTuple):
    curve: Curve
    sample: Sample


class SimulationEnded(NamedTuple):
    pass
