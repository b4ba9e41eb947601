"""All that the gift exchange's page knows, and the messages of its own that can reach it."""

from typing import Literal, NamedTuple

from peluang.errors import InputError, Message
from peluang.gifts.envelopes import Envelope
from peluang.gifts.model import Exchange
from peluang.gifts.steps import Step
from peluang_site.loop.shelves import Shelf
from peluang_site.views.fields import Fields
from peluang_site.widgets.name_list.listing import Listing
from peluang_site.widgets.name_list.model import Box
from peluang_site.widgets.undo.stack import Undos


class Peeking(NamedTuple):
    """The dialog in which one person holds a button to see their receiver."""

    person: int
    has_looked: bool = False
    is_showing: bool = False


class Asking(NamedTuple):
    """The dialog before something that cannot be kept quiet."""

    about: Literal["showing", "redrawing"]


class Stuck(NamedTuple):
    """The dialog for a leaver or a newcomer whom the rules cannot fit. `again` does it without the rules."""

    error: InputError
    again: object


class Gifts(NamedTuple):
    """`key` names the exchange that is open, and `draft` has the fields of a new one.

    `verdict` is what is wrong with the draft's rules, or else the names of those with one possible receiver.
    `envelope` is from someone's private link, or why that cannot be read.
    """

    shelf: Shelf[Exchange] = Shelf()
    listing: Listing = Listing()
    box: Box = Box()
    draft: Fields = Fields()
    verdict: InputError | tuple[str, ...] = ()
    key: str | None = None
    envelope: Envelope | InputError | None = None
    is_unsealed: bool = False
    is_drawing: bool = False
    dialog: Peeking | Asking | Stuck | None = None
    fields: Fields = Fields()
    undos: Undos = ()

    @property
    def own(self) -> Exchange | None:
        """The exchange that is open."""
        return None if self.envelope else self.shelf.things.get(self.key or "")


# A new exchange


class BarPair(NamedTuple):
    pass


class UnbarPair(NamedTuple):
    giver: str
    receiver: str


class RulesChecked(NamedTuple):
    verdict: InputError | tuple[str, ...]


class MakeDraw(NamedTuple):
    pass


class Drawn(NamedTuple):
    """`step` gives new pairs to the exchange of this key, or to this `new` one."""

    key: str
    new: Exchange | None
    what: Message
    step: Step


class NotDrawn(NamedTuple):
    again: object
    error: InputError


# Telling people. The page fills in each `value`.


class TapName(NamedTuple):
    person: int


class Peek(NamedTuple):
    """The button is held, or let go. A press by keyboard shows the receiver for some `seconds` instead."""

    is_on: bool
    seconds: float = 0


class SendLink(NamedTuple):
    person: int


class TickSent(NamedTuple):
    person: int
    value: str = ""


class CopyNews(NamedTuple):
    pass


class Unseal(NamedTuple):
    """Open the envelope of a private link, or close it."""

    is_open: bool


# Changes


class Ask(NamedTuple):
    about: Literal["showing", "redrawing"]


class CloseDialog(NamedTuple):
    pass


class ShowAll(NamedTuple):
    pass


class Redraw(NamedTuple):
    pass


class Leave(NamedTuple):
    person: int
    keeps_rules: bool = True


class Join(NamedTuple):
    keeps_rules: bool = True


class Rename(NamedTuple):
    person: int


class SaveDetails(NamedTuple):
    pass


class Revert(NamedTuple):
    step: Step
