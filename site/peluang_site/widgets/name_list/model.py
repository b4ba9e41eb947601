"""All that the list box knows, and the messages that can reach it."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang.errors import InputError, Message
from peluang.lists.model import NameList
from peluang.lists.steps import Step
from peluang.names.model import MAX_NAMES, Person
from peluang.names.review import Review
from peluang.tables.grid import Grid
from peluang_site.views.fields import Fields


class Options(NamedTuple):
    """What the tool around the list makes use of. With `counts_ranges`, `1-300` is proposed as coupons."""

    weights: bool = False
    captains: bool = False
    removals: bool = False
    most_names: int = MAX_NAMES
    counts_ranges: bool = False
    absences: bool = True


class Draft(NamedTuple):
    """Text or a file that is not yet the list. It is being read, or under `review`, or has an `error`.

    `people` are those of the review, for an update's preview. `waiting` is a press that needs the list.
    """

    text: str = ""
    tabs: tuple[Grid, ...] = ()
    tab: int = 0
    is_reading: bool = True
    review: Review | None = None
    people: list[Person] | None = None
    error: InputError | None = None
    waiting: object = None

    @property
    def has_a_press(self) -> bool:
        """A message with no fields is an empty tuple, which is false."""
        return self.waiting is not None


class Box(NamedTuple):
    """While the list `is_edited`, a draft is an update to it. `person` is the id of the one in the form."""

    draft: Draft | None = None
    is_edited: bool = False
    person: str = ""
    fields: Fields = Fields()
    # The date when the page opened or the list last changed.
    today: str = ""


# Fields. The page fills in each `value`.


class TypedInBox(NamedTuple):
    field: str
    value: str = ""


class TypedNames(NamedTuple):
    value: str = ""


# Reading a draft


class DraftRecalled(NamedTuple):
    """A paste that was under review when the page was reloaded."""

    texts: Mapping[str, str]


class ReadDraft(NamedTuple):
    pass


class FileRead(NamedTuple):
    tabs: list[Grid]


class FileRefused(NamedTuple):
    error: InputError


class ChooseTab(NamedTuple):
    value: str = ""


class Reconsider(NamedTuple):
    """Review the typed list, with commas between "people" or "columns", at its "colons", or by "ranges"."""

    how: str


class Proposed(NamedTuple):
    review: Review


class DraftRefused(NamedTuple):
    error: InputError


class Taken(NamedTuple):
    """The draft has been read as these people."""

    names: NameList


# The review


class TickRow(NamedTuple):
    row: int
    value: str = ""


class TickSection(NamedTuple):
    section: int
    value: str = ""


class UntickFlagged(NamedTuple):
    pass


class ChooseRole(NamedTuple):
    column: int
    value: str = ""


class CountRanges(NamedTuple):
    value: str = ""


class DropNotes(NamedTuple):
    value: str = ""


class Previewed(NamedTuple):
    people: list[Person]


class UseReview(NamedTuple):
    pass


class KeepAsTyped(NamedTuple):
    pass


class DropDraft(NamedTuple):
    pass


# Editing


class Edit(NamedTuple):
    is_on: bool


class AddSomeone(NamedTuple):
    """Open Edit at its form."""


class EditPerson(NamedTuple):
    """Put this person in the form. With no id, the form is for someone new."""

    person: str


class SavePerson(NamedTuple):
    pass


class RemovePerson(NamedTuple):
    person: str


class ApplyUpdate(NamedTuple):
    only_adding: bool


# Marks


class MarkPresent(NamedTuple):
    person: str
    value: str = ""


class MarkCaptain(NamedTuple):
    person: str
    value: str = ""


class SettleOldAbsences(NamedTuple):
    are_here: bool


# Which list is open


class ChooseList(NamedTuple):
    """Open a saved list by its key, or with none an empty one."""

    value: str = ""


class Clear(NamedTuple):
    pass


class LeftList(NamedTuple):
    key: str
    names: NameList


class OpenLines(NamedTuple):
    """Open a new list with an entry for each of these lines."""

    lines: str


class OpenPacked(NamedTuple):
    """Open the entries that a link has brought."""

    packed: str


class KeepList(NamedTuple):
    """Save the open list under its first names, if it is not saved: a result is kept with its list."""


class Kept(NamedTuple):
    error: InputError | None


class GoToNames(NamedTuple):
    """Bring the field for names into view."""


class GoToSaving(NamedTuple):
    """Unfold the form that saves the list."""


class Save(NamedTuple):
    pass


class Saved(NamedTuple):
    error: InputError | None


class Delete(NamedTuple):
    pass


class Deleted(NamedTuple):
    key: str
    names: NameList


# Undo


class OfferUndo(NamedTuple):
    """Put this on the tool's stack."""

    what: Message
    back: object


class Reopen(NamedTuple):
    """Go back to a list. One that `was_deleted` leaves the bin."""

    key: str
    names: NameList
    was_deleted: bool = False


class RevertList(NamedTuple):
    step: Step
