"""All that the tournament's page knows, and the messages of its own that can reach it."""

from typing import NamedTuple

from peluang.errors import InputError, Message
from peluang.tournament.model import Draw, Result, Tournament
from peluang.tournament.progress import Progress
from peluang.tournament.steps import Step
from peluang_site.loop.shelves import Shelf
from peluang_site.views.changes import remembered
from peluang_site.views.fields import Fields
from peluang_site.widgets.name_list.listing import Listing
from peluang_site.widgets.name_list.model import Box
from peluang_site.widgets.undo.stack import Undos

progress_of = remembered(Progress)


class Scoring(NamedTuple):
    """The dialog for a match's result. `fields` are its own."""

    stage: str
    one: int
    other: int
    fields: Fields


class Confirming(NamedTuple):
    """The dialog that says which results a change would clear."""

    what: Message
    step: Step
    cleared: tuple[Result, ...]


class Cup(NamedTuple):
    """`key` names the tournament that is open, and `draft` has the fields of a new one.

    `posted` is a tournament from someone's link, or why that cannot be read. `round` is the one that the
    visitor has turned to. `revealed` is how many of the draw's names a projector shows, or None for all.
    """

    shelf: Shelf[Tournament] = Shelf()
    listing: Listing = Listing()
    box: Box = Box()
    draft: Fields = Fields()
    is_projected: bool = False
    key: str | None = None
    posted: Tournament | InputError | None = None
    posted_on: str = ""
    is_drawing: bool = False
    dialog: Scoring | Confirming | None = None
    fields: Fields = Fields()
    round: int | None = None
    explained: int | None = None
    revealed: int | None = None
    is_printing: bool = False
    undos: Undos = ()

    @property
    def own(self) -> Tournament | None:
        """The tournament that is open, if it is this device's and so can be changed."""
        return None if self.posted else self.shelf.things.get(self.key or "")

    @property
    def shown(self) -> Tournament | None:
        """The tournament on the page, from this device or from a link."""
        return self.posted if isinstance(self.posted, Tournament) else self.own


# The draw. The page fills in each `value`.


class TapSeed(NamedTuple):
    person: str


class MakeDraw(NamedTuple):
    """Draw the new tournament."""


class Redraw(NamedTuple):
    """Draw the open one again."""


class Drawn(NamedTuple):
    tournament: Tournament
    draw: Draw


class NotDrawn(NamedTuple):
    error: InputError


# Results


class Win(NamedTuple):
    """Enter a result that has no score."""

    stage: str
    winner: int
    loser: int
    is_walkover: bool = False


class Tie(NamedTuple):
    stage: str
    one: int
    other: int


class OpenScore(NamedTuple):
    stage: str
    one: int
    other: int


class TypedScore(NamedTuple):
    field: str
    value: str = ""


class SaveScore(NamedTuple):
    pass


class ClearScore(NamedTuple):
    pass


class DrawLots(NamedTuple):
    """For those who are level with this entrant."""

    entrant: int


class PutFirst(NamedTuple):
    entrant: int


class DropRulings(NamedTuple):
    entrant: int


# Any change


class GoAhead(NamedTuple):
    """Make the change that the dialog asks about."""


class CloseDialog(NamedTuple):
    pass


class Revert(NamedTuple):
    step: Step


# Entrants and rules


class Rename(NamedTuple):
    entrant: int


class Withdraw(NamedTuple):
    entrant: int
    is_out: bool


class Swap(NamedTuple):
    entrant: int


class AddLate(NamedTuple):
    pass


class Retitle(NamedTuple):
    value: str = ""


class SetRule(NamedTuple):
    """`rule` is "legs", "through" or "third-place"."""

    rule: str
    value: str = ""


class OrderTiebreaks(NamedTuple):
    tiebreaks: tuple[str, ...]


class SavePoints(NamedTuple):
    pass


class SaveTimetable(NamedTuple):
    pass


# Looking and passing on


class TurnTo(NamedTuple):
    """Show the round at this place."""

    value: str = ""


class Explain(NamedTuple):
    entrant: int


class Projected(NamedTuple):
    is_on: bool


class Advance(NamedTuple):
    """The space bar on a projector: draw, or reveal the next name."""


class RevealUpTo(NamedTuple):
    names: int | None


class Export(NamedTuple):
    """To "text", "link" or "print"."""

    to: str


class Printing(NamedTuple):
    is_on: bool


class LinkRead(NamedTuple):
    posted: Tournament | InputError
