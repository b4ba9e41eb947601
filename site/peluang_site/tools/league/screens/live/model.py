"""The messages of a live night. What it knows is in the stored night and in the entry screen's model."""

from typing import NamedTuple

from peluang.league.live.model import Seat

# The folds whose content is made only while they are open.
FOLDS = ("structure", "seating", "prize-money", "dealing", "settling")


class GoLive(NamedTuple):
    pass


class Tick(NamedTuple):
    """It is time to read the clock again."""


class RunOrPause(NamedTuple):
    pass


class StepLevel(NamedTuple):
    by: int


class AddMinute(NamedTuple):
    pass


class Propose(NamedTuple):
    pass


class SetSetup(NamedTuple):
    """A field of the prizes, or the end of rebuys, has been left. The page fills in each `value`."""

    field: str
    value: str = ""


class SetCell(NamedTuple):
    row: int
    name: str
    value: str = ""


class ChangeRow(NamedTuple):
    """To "delete" it, or to add a "level" or a "break" below it."""

    row: int
    action: str


class DrawSeats(NamedTuple):
    pass


class HaveMoved(NamedTuple):
    pass


class SetStack(NamedTuple):
    player: str
    value: str = ""


class WorkOutDeal(NamedTuple):
    pass


class AcceptDeal(NamedTuple):
    by_icm: bool


class MarkPaid(NamedTuple):
    player: str
    value: str = ""


class ChooseHolder(NamedTuple):
    value: str = ""


class Balance(NamedTuple):
    """Move a player to even out the tables."""

    to: Seat


class CopyResult(NamedTuple):
    pass


class Device(NamedTuple):
    """What the page has found. `sound` is "on", "muted" by the host, or "silent" until a tap."""

    sound: str = "silent"
    may_sleep: bool = False


class SoundIs(NamedTuple):
    state: str


class ScreenMaySleep(NamedTuple):
    may_sleep: bool


class CancelDeal(NamedTuple):
    pass
