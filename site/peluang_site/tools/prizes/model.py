"""All that the prizes page knows, and the messages of its own that can reach it."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang import InputError
from peluang.draw.sealing import Draw
from peluang.names import marks
from peluang.names.model import Entry, Person
from peluang.prizes.model import Group, Prize, Series
from peluang.prizes.steps import Step
from peluang_site.loop.shelves import Shelf
from peluang_site.views.fields import Fields
from peluang_site.views.language import _
from peluang_site.widgets.name_list.listing import Listing
from peluang_site.widgets.name_list.model import Box
from peluang_site.widgets.undo.stack import Undos


class Entering(NamedTuple):
    """The list is being copied into a new series. `then` is the press that needed one."""

    listing: Listing
    then: object


class Limiting(NamedTuple):
    """The host is choosing who can win a prize, by the `groups` at these places and by ticking `entries`."""

    prize: str
    groups: frozenset[int]
    entries: frozenset[int]


class Storing(NamedTuple):
    """The draws of these ids are made, and wait for the store. Only then may the room see anything."""

    draws: tuple[str, ...]


class Rolling(NamedTuple):
    """The draws of these ids are in the log, and the names of the `reel` roll before they are shown."""

    draws: tuple[str, ...]
    reel: tuple[str, ...]


class Prizes(NamedTuple):
    """`key` names the series that is open. It is "" for a new one, and None until the page is first opened.

    `draft` is the new one once it differs from the example, which follows the language.
    `left_behind` is the draw that the host has moved on from, to the next prize.
    `undos` are for what the log does not hold. They come first while `undos_after` is the log's last step.
    """

    is_arisan: bool = False
    today: str = ""
    shelf: Shelf[Series] = Shelf()
    listing: Listing = Listing()
    key: str | None = None
    draft: Series | None = None
    phase: Entering | Storing | Rolling | None = None
    left_behind: str = ""
    fields: Fields = Fields()
    late: tuple[Entry, ...] = ()
    limiting: Limiting | None = None
    is_printing: bool = False
    undos: Undos = ()
    undos_after: str = ""
    box: Box = Box()

    @property
    def series(self) -> Series:
        """The series that is open, with all that is recorded."""
        return self.shelf.things.get(self.key or "") or self.draft or example(self.is_arisan)

    @property
    def kept(self) -> dict[str, Series]:
        """The series of this page's kind, by their keys."""
        things = self.shelf.things
        return {key: things[key] for key in things if things[key].is_arisan == self.is_arisan}

    @property
    def members(self) -> tuple[Person, ...]:
        """The list's people for a new arisan, with the shares that the treasurer gave when asked."""
        members = []
        for person in self.listing.names.people:
            shares = self.fields.text(f"shares-{person.id}")
            if shares not in ("", "1"):
                person = person._replace(name=marks.without_note(person.name), weight=shares)
            members.append(person)
        return tuple(members)

    @property
    def hidden_draws(self) -> tuple[str, ...]:
        """The draws that are recorded, but not yet revealed."""
        return self.phase.draws if isinstance(self.phase, Storing | Rolling) else ()

    @property
    def revealed(self) -> Series:
        """The series as the room may see it."""
        series = self.series
        hidden = self.hidden_draws
        if not hidden:
            return series
        return series._replace(
            log=tuple(event for event in series.log if event.id not in hidden and event.about not in hidden)
        )


def example(is_arisan: bool) -> Series:
    """A new series, before it has entries."""
    if is_arisan:
        return Series("", True, (Prize("first", ""),))
    return Series("", False, (Prize("small", _("Snack box"), 3), Prize("grand", _("Grand prize"))))


# On the stage


class Advance(NamedTuple):
    """Do the next thing: show the next prize, start a meeting, or draw."""


class Begin(NamedTuple):
    """Store the new series without drawing."""


class Entered(NamedTuple):
    entries: list[Entry]
    groups: tuple[Group, ...]


class EnteringFailed(NamedTuple):
    error: InputError


class DrawNext(NamedTuple):
    pass


class NotHere(NamedTuple):
    """Draw again for the one winner on the stage."""


class Redraw(NamedTuple):
    draw: str
    entry: int


class Stored(NamedTuple):
    draw: str


class Land(NamedTuple):
    draws: tuple[str, ...]


class TakeBack(NamedTuple):
    """Undo an event of the log."""

    event: str


# In the settings. The page fills in each `value`.


class Retitle(NamedTuple):
    value: str = ""


class RenamePrize(NamedTuple):
    prize: str
    value: str = ""


class SetQuantity(NamedTuple):
    prize: str
    field: str
    value: str = ""


class SetBatch(NamedTuple):
    prize: str
    value: str = ""


class AllowRepeats(NamedTuple):
    value: str = ""


class AddPrize(NamedTuple):
    pass


class MovePrizeUp(NamedTuple):
    prize: str


class RemovePrize(NamedTuple):
    prize: str


class Revert(NamedTuple):
    """Undo a change to the settings."""

    step: Step


class ReadLate(NamedTuple):
    pass


class AddLate(NamedTuple):
    pass


class RemoveEntry(NamedTuple):
    entry: int


class RemoveAddition(NamedTuple):
    """Remove the late entries that this event added, but for any who have won."""

    event: str


class LetBackIn(NamedTuple):
    entry: int


class TickCollected(NamedTuple):
    draw: str
    place: int
    value: str = ""


# Who can win a prize


class EditLimit(NamedTuple):
    prize: str


class TickGroup(NamedTuple):
    group: int
    value: str = ""


class TickEntry(NamedTuple):
    entry: int
    value: str = ""


class TickAll(NamedTuple):
    is_on: bool


class SaveLimit(NamedTuple):
    pass


class CancelLimit(NamedTuple):
    pass


# Sealed rounds


class Seal(NamedTuple):
    pass


class GoOnWithSeal(NamedTuple):
    pass


class AbandonSeal(NamedTuple):
    pass


class SealedDrawFound(NamedTuple):
    draw: Draw


class OpenReceipt(NamedTuple):
    event: str


# The record and the shelf


class DraftRead(NamedTuple):
    texts: Mapping[str, str]


class Export(NamedTuple):
    """To "copy", "csv" or "print"."""

    to: str


class Printing(NamedTuple):
    is_on: bool
