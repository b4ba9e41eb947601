"""All that the dice know, and the messages of their own that can reach them."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang.dice.attacks import RolledAttack
from peluang.dice.distribution import Odds
from peluang.dice.rolling import Roll
from peluang.dice.saved_rolls import SavedRoll
from peluang.dice.taps import Notation
from peluang.dice.tree import Expression
from peluang.errors import InputError
from peluang_site.tools.dice import read
from peluang_site.tools.dice.read import DEFAULTS, Plan
from peluang_site.views.faults import FieldError
from peluang_site.views.fields import Fields
from peluang_site.widgets.experiment.model import Experiments
from peluang_site.widgets.undo.stack import Undos


class Result(NamedTuple):
    """What one press of Roll gave. `name` is that of the saved roll, or else the roll's label."""

    notation: Notation
    rolls: tuple[Roll, ...]
    name: str = ""

    @property
    def only_roll(self) -> Roll | None:
        """The roll, unless there were several."""
        return self.rolls[0] if len(self.rolls) == 1 else None

    def is_of(self, plan: Plan) -> bool:
        """Whether it is a result of this plan. A comment in the notation makes no difference."""
        return self.notation.expression == plan.notation.expression and len(self.rolls) == plan.times


class Counting(NamedTuple):
    """A long count that is under way."""

    expression: Expression
    percent: int = 0


class Dice(NamedTuple):
    """`typed` is what the fields hold now. `settled` is what they held at the last press or pause in typing.

    All words, odds and faults are worked out from `settled`, and the results on show always belong to it.
    `history` has the newest first, and has a result from the moment that it starts `tumbling`.
    """

    typed: Fields = DEFAULTS
    settled: Fields = DEFAULTS
    tumbling: Result | None = None
    landed: Result | None = None
    history: tuple[Result, ...] = ()
    rolled_attack: RolledAttack | None = None
    saved: tuple[SavedRoll, ...] = ()
    counted: Mapping[Expression, Odds | InputError] = {}
    counting: Counting | None = None
    experiments: Experiments = Experiments()
    undos: Undos = ()

    @property
    def plan(self) -> Plan | None:
        """What Roll would roll, or None if a field is wrong."""
        try:
            return read.plan(self.settled)
        except FieldError:
            return None

    @property
    def history_on_show(self) -> tuple[Result, ...]:
        """The history, without the dice that are still tumbling."""
        return self.history[1:] if self.tumbling else self.history


class Settle(NamedTuple):
    """Typing has paused."""


class FollowTap(NamedTuple):
    """Write the count, the sides or the modifier into the notation, or refuse it. What was typed stays."""

    field: str


class SwitchEdge(NamedTuple):
    """Turn advantage (1) or disadvantage (−1) on and roll, or turn it off if it is on."""

    edge: int


class ChooseDialect(NamedTuple):
    dialect: str


class ChooseRoll(NamedTuple):
    """Roll one of the inline rolls of a paste."""

    text: str


class FixSlip(NamedTuple):
    pass


class ShowExample(NamedTuple):
    text: str


class Aim(NamedTuple):
    """A bar of the chart has been tapped. That shows its chance, and sets no target."""

    total: int


class RollDice(NamedTuple):
    name: str = ""


class Land(NamedTuple):
    pass


class RollAttack(NamedTuple):
    pass


class ClearHistory(NamedTuple):
    pass


class RestoreHistory(NamedTuple):
    """Undo a clearing. What has been rolled since stays."""

    results: tuple[Result, ...]


class Save(NamedTuple):
    pass


class RollSaved(NamedTuple):
    name: str


class DeleteSaved(NamedTuple):
    name: str


class SavedRead(NamedTuple):
    rolls: tuple[SavedRoll, ...]


class Stored(NamedTuple):
    """The store had `before` under this name, and now has `after`. None stands for no roll."""

    name: str
    before: SavedRoll | None
    after: SavedRoll | None


class Unstore(NamedTuple):
    """Undo a save or a deletion."""

    change: Stored
