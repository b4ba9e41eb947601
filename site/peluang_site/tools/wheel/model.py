"""All that the wheel knows, and the messages of its own that can reach it."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang.lists.steps import Step
from peluang.names.model import Person
from peluang.wheel import History, Win
from peluang_site.views.fields import Fields
from peluang_site.widgets.name_list.listing import Listing
from peluang_site.widgets.name_list.model import Box, Reopen
from peluang_site.widgets.undo.stack import Undos


class Spinning(NamedTuple):
    """The wheel turns with these people on it, whatever happens to the list. `since` is in milliseconds."""

    people: list[Person]
    winners: tuple[Win, ...]
    start_angle: float
    angle: float
    since: int


class Ready(NamedTuple):
    """A ready list is open, with these `lines`. The other tools get `back` the list from before."""

    lines: str
    back: Reopen


class Wheel(NamedTuple):
    """`histories` has the winners of each saved list by its key, and those of an unsaved list under ""."""

    listing: Listing = Listing()
    histories: Mapping[str, History] = {}
    spinning: Spinning | None = None
    fields: Fields = Fields({"count": "1"})
    undos: Undos = ()
    box: Box = Box()
    ready: Ready | None = None

    @property
    def history(self) -> History:
        """The open list's. A list that was spun before it was saved takes its winners along."""
        if self.listing.key and self.listing.key in self.histories:
            return self.histories[self.listing.key]
        unsaved = self.histories.get("", History())
        return unsaved if unsaved.is_of(self.listing.names.people) else History()

    @property
    def result(self) -> tuple[Win, ...]:
        """The winners of the last spin, until they are removed from the wheel."""
        if self.spinning:
            return ()
        removed = {each for group in self.listing.names.removed for each in group}
        return tuple(win for win in self.history.last_spin if win.person not in removed)


class HistoriesRead(NamedTuple):
    texts: Mapping[str, str]


class Spin(NamedTuple):
    pass


class Land(NamedTuple):
    pass


class Remove(NamedTuple):
    """Take the result's winners off the wheel."""


class PutBack(NamedTuple):
    """Return those who left the wheel last, or everyone. Their wins no longer count."""

    everyone: bool


class Clear(NamedTuple):
    """Start the list of winners again, but for those who are still off the wheel."""


class CopyWinners(NamedTuple):
    pass


class Revert(NamedTuple):
    """Undo: a step on the list, and the wins to be as they were."""

    step: Step
    wins: tuple[Win, ...]


class UseReady(NamedTuple):
    lines: str
