"""All that Teams knows, and the messages of its own that can reach it.

The plan, the result and the saved results are kept with the list.
"""

from typing import NamedTuple

from peluang import InputError
from peluang.lists.model import NameList, Split
from peluang.lists.steps import Step
from peluang.seats.model import Seat
from peluang.teams import problem
from peluang.text.numerals import parse_whole
from peluang_site.views.fields import Fields
from peluang_site.widgets.name_list.listing import Listing
from peluang_site.widgets.name_list.model import Box
from peluang_site.widgets.undo.stack import Undos


class Teams(NamedTuple):
    listing: Listing = Listing()
    fields: Fields = Fields({"mode": "teams", "amount": "2"})
    is_searching: bool = False
    # Why the last search found no teams. It may have ended while another page was open.
    failure: InputError | None = None
    # The id of the person who is waiting to be swapped.
    picked: str = ""
    picked_seat: Seat | None = None
    # The ids of those who are ticked for a new rule.
    ticked: frozenset[str] = frozenset()
    undos: Undos = ()
    box: Box = Box()

    @property
    def names(self) -> NameList:
        return self.listing.names

    @property
    def is_order(self) -> bool:
        return self.fields.text("mode") == "order"

    @property
    def planned_teams(self) -> int:
        """How many teams Shuffle would give, or 0. A fault in the plan is told only at Shuffle."""
        if self.is_order:
            return 0
        people = len(self.names.present)
        try:
            amount = parse_whole(self.fields.text("amount"), 1, people)
        except InputError:
            return 0
        return amount if self.fields.text("mode") == "teams" else problem.count_for_size(people, amount)


# Making teams


class Shuffle(NamedTuple):
    pass


class Advance(NamedTuple):
    """The projector's space bar. It shuffles, unless the teams are in use."""


class Found(NamedTuple):
    split: Split


class NotFound(NamedTuple):
    error: InputError


class Deal(NamedTuple):
    """Bring new teams to the visitor's notice."""


# The result


class TapPerson(NamedTuple):
    """Pick a person, or swap them with the one who is picked."""

    person: str


class FitIn(NamedTuple):
    """Take out those who have left, and add those who have come."""


class Use(NamedTuple):
    """Save the result."""


class Retitle(NamedTuple):
    """Give the saved result on show this name."""

    value: str = ""


class ApplyTitles(NamedTuple):
    """Give the saved result's teams the names that are now typed."""


class OpenSaved(NamedTuple):
    """Show the saved result of this id."""

    split: str


class Forget(NamedTuple):
    """Take the split of this id out of the history."""

    split: str


class Remember(NamedTuple):
    """Put the forgotten split of this id back in the history."""

    split: str


class DownloadResult(NamedTuple):
    pass


class PrintResult(NamedTuple):
    pass


# The settings


class MixBy(NamedTuple):
    value: str = ""


class BalanceBy(NamedTuple):
    value: str = ""


class SeekNewPartners(NamedTuple):
    value: str = ""


class TickDay(NamedTuple):
    day: int
    value: str = ""


class TakeTitles(NamedTuple):
    """Keep the teams' names as they are now typed."""


class TickPerson(NamedTuple):
    person: str
    value: str = ""


class AddRule(NamedTuple):
    """Keep those who are ticked "apart" or "together"."""

    kind: str


class RemoveRule(NamedTuple):
    kind: str
    group: tuple[str, ...]


class Revert(NamedTuple):
    """Undo: a step on the list."""

    step: Step
